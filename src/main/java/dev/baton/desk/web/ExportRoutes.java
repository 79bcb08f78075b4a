package dev.baton.desk.web;

import dev.baton.core.Caller;
import dev.baton.core.CampusScope;
import dev.baton.core.Id;
import dev.baton.core.Role;
import dev.baton.desk.order.OrderSearch;
import dev.baton.desk.order.OrderSheet;
import dev.baton.money.ledger.Account;
import dev.baton.money.ledger.Ledger;
import dev.baton.parties.access.CampusLookup;
import dev.baton.platform.http.Allowed;
import dev.baton.platform.http.load.Heavy;
import dev.baton.platform.http.load.Workload;
import dev.baton.platform.spreadsheet.Table;
import dev.baton.platform.spreadsheet.XlsxDownload;
import dev.baton.platform.spreadsheet.XlsxDownload.Column;
import dev.baton.platform.stafflog.StaffAction;
import dev.baton.platform.stafflog.StaffLog;
import dev.baton.platform.support.BusinessZone;
import dev.baton.platform.support.Fields;
import dev.baton.platform.support.Paging;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/exports")
@Tag(name = "Desk")
record ExportRoutes(OrderSearch search, Ledger ledger, BusinessZone zone, CampusLookup lookup, StaffLog log) {

    /** Fetches one row more than a sheet may hold, so that a longer list is refused instead of truncated. */
    private static final Paging ALL = new Paging(null, Table.MAX_ROWS + 1);

    private record Exported(int orders) {}

    @GetMapping("/orders")
    @Heavy(Workload.SPREADSHEET)
    @ApiResponse(responseCode = "200", description = "A workbook", content = @Content(mediaType = XlsxDownload.XLSX))
    @Allowed(Role.DISPATCHER)
    @Operation(summary = "A search's orders as xlsx", description = "At most 50,000.")
    ResponseEntity<byte[]> exportOrders(CampusScope scope, @ParameterObject OrderSearch.Query query) {

        List<OrderSearch.Found> orders = search.find(query, scope, ALL).items();
        // The sheet holds customers' phones.
        log.record(StaffAction.of(StaffAction.Kind.EXPORT, "EXPORTED", "/exports/orders")
                .changing(null, new Exported(orders.size())));
        return XlsxDownload.of("orders", OrderSheet.columns(zone), orders);
    }

    @GetMapping("/wallet")
    @Heavy(Workload.SPREADSHEET)
    @ApiResponse(responseCode = "200", description = "A workbook", content = @Content(mediaType = XlsxDownload.XLSX))
    @Allowed({Role.COURIER, Role.MERCHANT, Role.DISPATCHER})
    @Operation(
            summary = "A wallet's statement as xlsx",
            description = "One's own; staff name a courier or a merchant. Both days are included.")
    ResponseEntity<byte[]> exportWallet(
            Caller caller,
            CampusScope scope,
            @RequestParam(required = false) @Nullable Id courierId,
            @RequestParam(required = false) @Nullable Id merchantId,
            @RequestParam(required = false) @Nullable LocalDate from,
            @RequestParam(required = false) @Nullable LocalDate to) {
        Caller owner = !caller.role().isStaff()
                ? caller
                : merchantId != null
                        ? Caller.merchant(merchantId)
                        : Caller.courier(Fields.required("courierId", courierId));
        lookup.requireWithin(scope, owner);
        List<Column<Ledger.StatementLine>> columns = List.of(
                new Column<>("时间", "Time", 20, line -> zone.local(line.entry().at())),
                new Column<>("类型", "Kind", 20, line -> line.entry().kind().title()),
                new Column<>("订单号", "Order", 24, line -> line.entry().orderNo()),
                new Column<>("金额（元）", "Amount (yuan)", 14, line -> line.entry().amountFen()),
                new Column<>("余额（元）", "Balance (yuan)", 14, Ledger.StatementLine::balance));
        return XlsxDownload.of(
                "statement",
                columns,
                ledger.statementOf(new Account.Wallet(owner), scope, zone.startOf(from), zone.endOf(to), ALL.limit()));
    }
}
