package dev.baton.grab.claim;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.core.Refusal;
import dev.baton.core.Role;
import dev.baton.grab.AssignmentRules;
import dev.baton.grab.GrabLimits;
import dev.baton.grab.ListingTable;
import dev.baton.grab.PoolChanges;
import dev.baton.order.Order;
import dev.baton.order.Orders;
import dev.baton.order.RefusalLog;
import dev.baton.order.Step;
import dev.baton.parties.courier.Courier;
import dev.baton.parties.courier.Couriers;
import dev.baton.parties.courier.Position;
import dev.baton.parties.courier.Presence;
import dev.baton.platform.database.Transactions;
import dev.baton.platform.idempotency.RequestKey;
import dev.baton.platform.idempotency.RequestKeys;
import dev.baton.platform.outbox.Bus;
import dev.baton.platform.outbox.Topic;
import dev.baton.platform.support.BackgroundJob;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.Valid;
import java.time.Clock;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/**
 * Checks a claim and queues it for the {@link ClaimConsumer}, which decides. It never locks the order or calls the
 * engine. The lease on the listing only keeps rivals out of the queue.
 */
@Service
public class Claims {

    /** The position is recorded even if the claim is refused. */
    @Schema(example = """
            {"position": {"lng": 116.397, "lat": 39.909}}""")
    public record NewClaim(@Nullable @Valid Position position) {}

    public record Made(@JsonUnwrapped Claim claim, boolean duplicate) {}

    private static final Set<Code> LOST_RACE = Set.of(Code.BEING_TAKEN, Code.ALREADY_TAKEN, Code.OUT_OF_ORDER);

    private final Transactions transactions;
    private final RequestKeys keys;
    private final Orders orders;
    private final Couriers couriers;
    private final ListingTable listings;
    private final ClaimTable claims;
    private final Bus bus;
    private final PoolChanges poolChanges;
    private final RefusalLog refusals;
    private final GrabLimits limits;
    private final Clock clock;
    private final AssignmentRules rules;

    Claims(
            Transactions transactions,
            RequestKeys keys,
            Orders orders,
            Couriers couriers,
            ListingTable listings,
            ClaimTable claims,
            Bus bus,
            PoolChanges poolChanges,
            RefusalLog refusals,
            GrabLimits limits,
            Clock clock,
            AssignmentRules rules) {
        this.transactions = transactions;
        this.keys = keys;
        this.orders = orders;
        this.couriers = couriers;
        this.listings = listings;
        this.claims = claims;
        this.bus = bus;
        this.poolChanges = poolChanges;
        this.refusals = refusals;
        this.limits = limits;
        this.clock = clock;
        this.rules = rules;
    }

    public Made make(RequestKey key, OrderNo no, NewClaim request) {
        Id courierId = key.caller().subject();
        if (request.position() != null) {
            couriers.report(courierId, new Presence(null, request.position()));
        }
        String claimId = UUID.randomUUID().toString();
        var reached = new AtomicReference<Order>();
        try {
            return transactions.run(() -> {
                Optional<Claim> replayed = keys.bind(key, request, claimId).flatMap(claims::find);
                Courier courier = couriers.lock(courierId).orElseThrow(Couriers::unknown);
                Order order = orders.get(no);
                reached.set(order);
                if (replayed.isPresent()) {
                    rules.refuseIfTakenAway(order, courierId);
                    return new Made(replayed.get(), true);
                }
                return queue(
                        key, new Claim(claimId, order.no(), courierId, Claim.Status.PENDING, null), order, courier);
            });
        } catch (Refusal refusal) {
            Order order = reached.get();
            throw order == null ? refusal : refused(key.caller(), order, refusal);
        }
    }

    public Claim get(Caller caller, Id claimId) {
        return claims.find(claimId.value().toLowerCase(Locale.ROOT))
                .filter(claim -> caller.role().isStaff() || caller.is(Role.COURIER, claim.courierId()))
                .orElseThrow(() -> Code.NOT_FOUND.because("没有这次抢单", "There is no such claim"));
    }

    private Made queue(RequestKey key, Claim claim, Order order, Courier courier) {
        List<Claim> live = claims.live(courier.id(), order);
        Optional<Claim> same =
                live.stream().filter(each -> each.orderNo().equals(order.no())).findFirst();
        if (same.isPresent()) {
            keys.rebind(key, same.get().claimId());
            return new Made(same.get(), true);
        }
        ListingTable.Listed listed = rules.requireEligible(order, courier);
        if (!live.isEmpty()) {
            throw Code.COURIER_BUSY.because("您的上一次抢单尚无结果", "Your last claim has no result yet");
        }
        if (listed.leased() || !listings.lease(order.no(), claim.claimId(), limits.claimLease())) {
            throw listed.leased() || listings.find(order.no()).isPresent()
                    ? Code.BEING_TAKEN.because("有人正在抢该订单，请稍后再试", "Someone is taking this order; try again in a moment")
                    : rules.notListed(order, courier.id());
        }
        claims.insert(claim);
        bus.post(Topic.CLAIMS, Claim.Accept.TYPE, order.no(), new Claim.Accept(claim.claimId()));
        return new Made(claim, false);
    }

    private Refusal refused(Caller courier, Order order, Refusal refusal) {
        refusals.note(new Step<>(order, courier, new Claim.Accept(""), clock.instant()), refusal);
        if (LOST_RACE.contains(refusal.code())) {
            BackgroundJob.runAndLogFailure(() -> poolChanges.announceTo(courier.subject(), order.no()));
        }
        return order.refusing(courier, refusal);
    }
}
