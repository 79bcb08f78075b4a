package dev.baton.desk.web;

import dev.baton.core.Caller;
import dev.baton.core.CampusScope;
import dev.baton.core.OrderNo;
import dev.baton.core.Role;
import dev.baton.desk.DeskCouriers;
import dev.baton.desk.DeskFigures;
import dev.baton.desk.matter.MatterQueue;
import dev.baton.desk.order.OrderFiles;
import dev.baton.desk.order.OrderSearch;
import dev.baton.platform.http.Allowed;
import dev.baton.platform.http.load.Heavy;
import dev.baton.platform.http.load.Workload;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.LocalDate;
import java.util.List;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/desk")
@Tag(name = "Desk")
record DeskRoutes(
        MatterQueue attention, DeskFigures figures, OrderSearch search, OrderFiles files, DeskCouriers couriers) {

    record Overview(
            MatterQueue.Matters attention,
            List<DeskFigures.Count> counts,
            List<DeskFigures.Hour> hours,
            LocalDate today) {}

    @GetMapping("/overview")
    @Heavy(Workload.DESK)
    @Allowed(Role.DISPATCHER)
    @Operation(summary = "What needs a person, the counts, and today by the hour")
    Overview getOverview(CampusScope scope, @ParameterObject MatterQueue.Selection selection) {
        return new Overview(attention.of(scope, selection), figures.counts(scope), figures.hours(scope), figures.day());
    }

    @GetMapping("/orders")
    @Heavy(Workload.DESK)
    @Allowed(Role.DISPATCHER)
    @Operation(summary = "Search orders, newest first", description = "Finished ones too.")
    Page<OrderSearch.Found> searchOrders(CampusScope scope, @ParameterObject OrderSearch.Query query, Paging paging) {
        return search.find(query, scope, paging);
    }

    @GetMapping("/orders/{orderNo}")
    @Heavy(Workload.DESK)
    @Allowed(Role.DISPATCHER)
    @Operation(summary = "One order's timeline, open tasks, tickets and refunds")
    OrderFiles.OrderFile getOrderFile(Caller caller, @PathVariable OrderNo orderNo) {
        return files.of(orderNo, caller);
    }

    @GetMapping("/couriers")
    @Heavy(Workload.DESK)
    @Allowed(Role.DISPATCHER)
    @Operation(summary = "Couriers with their presence and load")
    Page<DeskCouriers.CourierLoad> listCourierLoads(
            CampusScope scope, @ParameterObject DeskCouriers.Search search, Paging paging) {
        return couriers.find(scope, search, paging);
    }
}
