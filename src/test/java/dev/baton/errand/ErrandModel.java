package dev.baton.errand;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The contract's table for errands, as plainly as it can be written. Time is in minutes from the order's placing. */
final class ErrandModel {

    String status = "CREATED";
    String holder;
    int events = 1;
    int deliveryNotices;
    int refunds;

    String earner;

    private final Map<String, String> lastBy = new HashMap<>();
    private final Map<String, Boolean> gaveBack = new HashMap<>();
    private int now;
    private int since;
    private int appointment;
    private int attempts;
    private boolean paid;
    private boolean held;
    private boolean late;
    private boolean stuck;
    private int extendedAt;

    /** The outcome that Baton should give. Riders are "A" and "B". */
    String send(String who, String message) {
        String verdict = who.length() == 1 && !who.equals(holder) ? stranger(who, message) : null;
        if (verdict != null) {
            return verdict;
        }
        boolean once = Set.of("PICKUP", "SORT", "DELIVER", "SETTLE", "CANCEL").contains(message);
        if ((once && who.equals(lastBy.get(message)))
                || (message.equals("ACCEPT") && who.equals(holder))
                || (message.equals("REASSIGN") && "B".equals(holder) && in("ACCEPTED", "PICKED"))
                || (message.equals("PAY") && paid)) {
            return "duplicate";
        }
        if (message.equals("PAY") && in("CANCELLED")) {
            paid = true;
            refunds++;
            return "applied";
        }
        if (!apply(who, message)) {
            return "OUT_OF_ORDER";
        }
        events++;
        lastBy.put(message, who);
        return "applied";
    }

    private String stranger(String rider, String message) {
        Boolean freely = gaveBack.get(rider);
        if (message.equals("ACCEPT") && !Boolean.FALSE.equals(freely)) {
            return holder != null && !in("CANCELLED", "FAILED")
                    ? "ALREADY_TAKEN"
                    : freely != null ? "NOT_OFFERED" : null;
        }
        if (message.equals("RELEASE") && Boolean.TRUE.equals(freely)) {
            return "duplicate";
        }
        return freely != null || holder != null ? "NOT_YOUR_ORDER" : null;
    }

    private boolean apply(String who, String message) {
        return switch (message) {
            case "PAY" ->
                when(in("CREATED"), () -> {
                    paid = true;
                    enter("PAID");
                });
            case "ACCEPT" -> when(in("PAID"), () -> give(who));
            case "REASSIGN" -> when(in("PAID", "ACCEPTED", "PICKED"), () -> give("B"));
            case "RELEASE" -> when(in("ACCEPTED"), () -> release(true));
            case "PICKUP" -> when(in("ACCEPTED"), () -> enter("PICKED"));
            case "SORT" -> in("PICKED") && !lastBy.containsKey("SORT");
            case "UNREACHABLE" -> when(in("PICKED"), () -> stuck |= ++attempts >= 3);
            case "DELIVER" ->
                when(in("PICKED"), () -> {
                    deliveryNotices++;
                    late = stuck = false;
                    enter("DELIVERED");
                });
            case "SETTLE" -> when(in("DELIVERED") && !held, () -> end("COMPLETED"));
            case "RESCHEDULE" ->
                when(in("CREATED", "PAID", "ACCEPTED", "PICKED"), () -> {
                    appointment = now + 45;
                    extendedAt = 0;
                    late = false;
                });
            case "CANCEL" -> when(in("CREATED", "PAID", "ACCEPTED"), () -> end("CANCELLED"));
            case "REPORT_PROBLEM" -> when(in("ACCEPTED", "PICKED", "DELIVERED"), () -> held = true);
            case "RESEND_NOTICE" -> when(in("DELIVERED", "COMPLETED"), () -> deliveryNotices++);
            default -> throw new IllegalArgumentException(message);
        };
    }

    boolean taskOpen() {
        return held || late || stuck;
    }

    void decide(String outcome) {
        events++;
        held = late = stuck = false;
        extendedAt = now;
        if (outcome.equals("FAIL")) {
            end("FAILED");
        }
    }

    void pass(int minutes) {
        now += minutes;
        int start = Math.max(since, appointment);
        if ((in("CREATED") && now >= since + 15) || (in("PAID") && now >= start + 15)) {
            events++;
            end("CANCELLED");
        } else if (in("ACCEPTED") && now >= start + 30) {
            events++;
            release(false);
        } else if (in("PICKED") && now >= Math.max(start, extendedAt) + 60) {
            extendedAt = now;
            late = true;
        } else if (in("DELIVERED") && now >= since + 120 && !held) {
            events++;
            end("COMPLETED");
        }
    }

    private void give(String rider) {
        if (holder != null) {
            gaveBack.put(holder, false);
        }
        holder = rider;
        if (!in("PICKED")) {
            enter("ACCEPTED");
        }
    }

    private void release(boolean freely) {
        gaveBack.put(holder, freely);
        holder = null;
        enter("PAID");
    }

    private void end(String ending) {
        enter(ending);
        held = late = stuck = false;
        if (ending.equals("COMPLETED")) {
            earner = holder;
        } else if (paid) {
            refunds++;
        }
    }

    private void enter(String next) {
        status = next;
        since = now;
    }

    private boolean in(String... statuses) {
        return List.of(statuses).contains(status);
    }

    private static boolean when(boolean allowed, Runnable effect) {
        if (allowed) {
            effect.run();
        }
        return allowed;
    }
}
