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
import dev.baton.order.Order;
import dev.baton.order.OrderTable;
import dev.baton.order.Step;
import dev.baton.parties.courier.Courier;
import dev.baton.parties.courier.Couriers;
import dev.baton.parties.courier.Position;
import dev.baton.parties.courier.Presence;
import dev.baton.platform.idempotency.RequestKey;
import dev.baton.platform.idempotency.RequestKeys;
import dev.baton.platform.outbox.Bus;
import dev.baton.platform.outbox.Topic;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.Valid;
import java.time.Clock;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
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

    private final RequestKeys keys;
    private final OrderTable orders;
    private final Couriers couriers;
    private final ListingTable listings;
    private final ClaimTable claims;
    private final Bus bus;
    private final GrabLimits limits;
    private final Clock clock;
    private final AssignmentRules rules;
    private final ClaimLosses losses;

    Claims(
            RequestKeys keys,
            OrderTable orders,
            Couriers couriers,
            ListingTable listings,
            ClaimTable claims,
            Bus bus,
            GrabLimits limits,
            Clock clock,
            AssignmentRules rules,
            ClaimLosses losses) {
        this.keys = keys;
        this.orders = orders;
        this.couriers = couriers;
        this.listings = listings;
        this.claims = claims;
        this.bus = bus;
        this.limits = limits;
        this.clock = clock;
        this.rules = rules;
        this.losses = losses;
    }

    public Made make(RequestKey key, OrderNo no, NewClaim request) {
        Id courierId = key.caller().subject();
        if (request.position() != null) {
            couriers.report(courierId, new Presence(null, request.position()));
        }
        losses.refuseIfLost(key, no);
        String claimId = UUID.randomUUID().toString();
        try {
            return keys.once(key, request, claimId, () -> queue(key, claimId, no), earlier -> {
                rules.refuseIfTakenAway(orders.get(no), courierId);
                return new Made(claims.find(earlier).orElseThrow(), true);
            });
        } catch (Refusal refusal) {
            throw orders.find(no)
                    .filter(order -> refusal.code() != Code.REQUEST_CONFLICT)
                    .map(order -> refused(key.caller(), order, refusal))
                    .orElse(refusal);
        }
    }

    public Claim get(Caller caller, Id claimId) {
        return claims.find(claimId.value().toLowerCase(Locale.ROOT))
                .filter(claim -> caller.role().isStaff() || caller.is(Role.COURIER, claim.courierId()))
                .orElseThrow(() -> Code.NOT_FOUND.because("没有这次抢单", "There is no such claim"));
    }

    private Made queue(RequestKey key, String claimId, OrderNo no) {
        Courier courier = couriers.lock(key.caller().subject()).orElseThrow(Couriers::unknown);
        Order order = orders.get(no);
        var claim = new Claim(claimId, order.no(), courier.id(), Claim.Status.PENDING, null);
        List<Claim> live = claims.live(courier.id(), order);
        Optional<Claim> same =
                live.stream().filter(each -> each.orderNo().equals(order.no())).findFirst();
        if (same.isPresent()) {
            keys.rebind(key, same.get().claimId());
            return new Made(same.get(), true);
        }
        ListingTable.Listed listed = rules.requireEligible(order, courier.id());
        if (!live.isEmpty()) {
            throw Code.COURIER_BUSY.because("您的上一次抢单尚无结果", "Your last claim has no result yet");
        }
        if (listed.leased() || !listings.lease(order.no(), claim.claimId(), limits.claimLease())) {
            throw listed.leased() || listings.of(order.no()).optional().isPresent()
                    ? ClaimLosses.beingTaken()
                    : rules.notListed(order, courier.id());
        }
        claims.insert(claim);
        bus.post(Topic.CLAIMS, Claim.Accept.TYPE, order.no(), new Claim.Accept(claim.claimId()));
        return new Made(claim, false);
    }

    private Refusal refused(Caller courier, Order order, Refusal refusal) {
        losses.note(new Step<>(order, courier, new Claim.Accept(""), clock.instant()), refusal);
        return order.refusing(courier, refusal);
    }
}
