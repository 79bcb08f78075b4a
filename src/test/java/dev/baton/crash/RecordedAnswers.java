package dev.baton.crash;

import dev.baton.sample.client.Reply;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** One order as its clients saw it. It holds only what Baton has answered. */
final class RecordedAnswers {
    final String route;
    final String no;
    final boolean hasTicket;
    /** The steps that were acknowledged. */
    final Set<String> steps = ConcurrentHashMap.newKeySet();
    /** Who was told that the order is theirs. */
    final Set<String> winners = ConcurrentHashMap.newKeySet();

    RecordedAnswers(String route, String no, boolean hasTicket) {
        this.route = route + "/" + no;
        this.no = no;
        this.hasTicket = hasTicket;
        steps.add("CREATE");
    }

    boolean isRide() {
        return route.startsWith("/rides");
    }

    boolean note(String step, Reply reply) {
        if (reply.status() < 300) {
            steps.add(step);
        }
        return reply.status() < 300;
    }

    boolean isCompleted() {
        return steps.contains(isRide() ? "PAY" : "SETTLE");
    }
}
