package dev.baton.errand.process;

import dev.baton.core.Actor;
import dev.baton.core.Code;
import dev.baton.core.Fen;
import dev.baton.core.Id;
import dev.baton.errand.Errand;
import dev.baton.errand.ErrandMessage;
import dev.baton.errand.rules.DeliveryProofs;
import dev.baton.errand.rules.ErrandProblems.WrongCodes;
import dev.baton.errand.rules.Purchases;
import dev.baton.errand.store.ErrandTable;
import dev.baton.errand.store.ErrandWriter;
import dev.baton.errand.store.StrayParcels;
import dev.baton.grab.Assignments;
import dev.baton.order.Assignee;
import dev.baton.order.OrderMessage;
import dev.baton.order.OrderStatus;
import dev.baton.order.OrderTable;
import dev.baton.order.Step;
import dev.baton.order.command.Detour;
import dev.baton.platform.idempotency.RequestKey;
import dev.baton.platform.support.Secrets;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * Handles scans with an effect beyond their own step: a wrong receipt code is counted, and a late upload can give a
 * rider the order back.
 */
@Component
record ScanDetours(
        ErrandTable errands, ErrandWriter writer, OrderTable orders, Assignments assignments, StrayParcels strays) {

    private record Reinstate(Id courierId, String reason) implements OrderMessage, Assignee.Choice {

        @Override
        public String name() {
            return "REASSIGN";
        }

        @Override
        public boolean hasTheParcel() {
            return true;
        }
    }

    Optional<Detour> of(Step<?> step, RequestKey key) {
        Errand errand = errands.get(step.orderNo());
        boolean theirs = errand.order().isAssignedTo(step.sender());
        if (step.message() instanceof ErrandMessage.Pickup scan) {
            return theirs ? overBudget(errand, step, scan.goodsFen()) : late(errand, step, scan);
        }
        return theirs
                        && step.message() instanceof ErrandMessage.Deliver scan
                        && scan.receiptCode() != null
                        && errand.status() == OrderStatus.PICKED
                        && errand.order().interimWait() == null
                ? wrongCode(errand, step, scan.receiptCode(), key)
                : Optional.empty();
    }

    /** A PICKUP that was scanned in time, and uploaded after the deadline had taken the order from its rider. */
    private Optional<Detour> late(Errand errand, Step<?> step, ErrandMessage.Pickup scan) {
        Id rider = step.sender().subject();
        Instant scannedAt = scan.occurredAt();
        if (scannedAt == null
                || errand.consignment().mismatchWith(scan).isPresent()
                || assignments
                        .missedDeadline(errand.no(), rider)
                        .filter(scannedAt::isBefore)
                        .isEmpty()) {
            return Optional.empty();
        }
        if (errand.status() == OrderStatus.PAID
                && errand.order().interimWait() == null
                && assignments.mayServe(rider, errand.range())) {
            return Optional.of(new Detour(batons(step, new Reinstate(rider, "LATE_PICKUP")), null));
        }
        strays.report(errand.order(), rider);
        return Optional.of(new Detour(
                null,
                Code.NOT_YOUR_ORDER.because(
                        "该订单已不归您负责。请保管好包裹，调度员会联系您",
                        "This order is no longer yours. Keep the parcel safe; a dispatcher will contact you")));
    }

    private Optional<Detour> overBudget(Errand errand, Step<?> step, @Nullable Long costFen) {
        if (costFen == null || errand.status() != OrderStatus.ACCEPTED || !errand.hasItsOwnPrice()) {
            return Optional.empty();
        }
        Fen cost = Fen.of(costFen);
        if (!Purchases.mustWaitForMore(
                errand, cost, orders.owesForGoods(errand.order().customerId()))) {
            return Optional.empty();
        }
        writer.apply(step, (same, scan) -> Purchases.askForMore(same, scan, cost));
        return Optional.of(new Detour(null, Purchases.overBudget(errand, cost)));
    }

    private Optional<Detour> wrongCode(Errand errand, Step<?> step, String typed, RequestKey key) {
        if (!DeliveryProofs.takesCodes(errand)) {
            return Optional.of(new Detour(null, DeliveryProofs.wrongCode(errand)));
        }
        if (!DeliveryProofs.isWrong(errand, typed)) {
            return Optional.empty();
        }
        Errand counted = DeliveryProofs.countWrongCode(errand, Secrets.sha256(key.key() + typed));
        errands.save(counted);
        Step<?> report = DeliveryProofs.takesCodes(counted) ? null : batons(step, new WrongCodes(WrongCodes.KIND));
        return Optional.of(new Detour(report, DeliveryProofs.wrongCode(counted)));
    }

    private static Step<?> batons(Step<?> scan, OrderMessage message) {
        return new Step<>(scan.order(), Actor.Unattended.BATON, message, scan.at());
    }
}
