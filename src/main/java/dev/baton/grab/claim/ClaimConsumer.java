package dev.baton.grab.claim;

import dev.baton.core.Bilingual;
import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.Refusal;
import dev.baton.grab.AssignmentRules;
import dev.baton.grab.GrabLimits;
import dev.baton.grab.Listing;
import dev.baton.grab.Pool;
import dev.baton.notification.feed.Feed;
import dev.baton.notification.feed.Notice;
import dev.baton.order.Order;
import dev.baton.order.OrderTable;
import dev.baton.order.command.RefusalLog;
import dev.baton.order.command.Steps;
import dev.baton.platform.database.Transactions;
import dev.baton.platform.outbox.Subscription;
import dev.baton.platform.support.BackgroundJob;
import dev.baton.platform.support.Outage;
import java.time.Clock;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.annotation.Bean;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Decides each claim once, under the order's lock, however often it is delivered. */
@Component
record ClaimConsumer(
        Transactions transactions,
        OrderTable orders,
        Steps steps,
        ClaimTable claims,
        Feed feed,
        RefusalLog refusals,
        GrabLimits limits,
        Clock clock,
        AssignmentRules rules,
        Pool pool) {

    private static final Logger log = LoggerFactory.getLogger(ClaimConsumer.class);
    private static final Bilingual WON = new Bilingual("抢单成功：%s，请尽快出发", "The order is yours: %s. Please set off");
    private static final Bilingual LOST = new Bilingual("抢单未成功：%s", "The claim did not succeed: %s");

    @Bean
    Subscription<Claim.Accept> decideClaims() {
        return new Subscription<>(
                Claim.Accept.TYPE,
                Claim.Accept.class,
                accept -> decide(claims.find(accept.claimId()).orElseThrow()));
    }

    /** Decides the claims that the queue has not delivered in time, so that none stays pending. */
    @Scheduled(fixedDelay = 1_000)
    void decideOverdue() {
        BackgroundJob.runAndLogFailure(
                () -> claims.pendingFor(limits.claimOverdueAfter()).forEach(this::decideOrLose));
    }

    private void decideOrLose(Claim claim) {
        try {
            decide(claim);
        } catch (RuntimeException fault) {
            if (Outage.isCauseOf(fault)) {
                throw fault;
            }
            log.error("Claim {} could not be decided", claim.claimId(), fault);
            lose(claim, Code.INTERNAL_ERROR.because("服务器出错，请重试", "The server failed; try again"));
        }
    }

    private void decide(Claim claim) {
        try {
            whilePending(claim, Claim.Status.WON, null, order -> win(claim, order));
        } catch (Refusal refusal) {
            lose(claim, refusal);
        }
    }

    private void win(Claim claim, Order order) {
        Listing listing = rules.requireEligible(order, claim.courierId()).listing();
        steps.deliver(claim.asStep(order, clock.instant()));
        notifyCourier(claim, "grab.won", WON.with(listing.summary()));
    }

    private void lose(Claim claim, Refusal why) {
        whilePending(claim, Claim.Status.LOST, why.code(), order -> {
            refusals.note(claim.asStep(order, clock.instant()), why);
            pool.reopen(order.no(), claim.claimId(), claim.courierId());
            notifyCourier(claim, "grab.lost", LOST.with(why.detail()));
        });
    }

    private void whilePending(Claim claim, Claim.Status result, @Nullable Code code, Consumer<Order> effects) {
        transactions.run(() -> {
            Order order = orders.lock(claim.orderNo()).orElseThrow();
            boolean pending = claims.decide(claim, result, code);
            if (pending) {
                effects.accept(order);
            }
            return pending;
        });
    }

    private void notifyCourier(Claim claim, String type, Bilingual text) {
        feed.send(new Notice(Caller.courier(claim.courierId()), type, claim.orderNo(), text));
    }
}
