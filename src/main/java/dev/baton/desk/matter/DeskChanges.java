package dev.baton.desk.matter;

import dev.baton.core.CampusChoice;
import dev.baton.core.CampusScope;
import dev.baton.desk.DeskCouriers;
import dev.baton.desk.DeskFigures;
import dev.baton.notification.socket.Sockets;
import dev.baton.platform.support.BackgroundJob;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * Tells open desks when to read again. Each node compares the open matters once a second, on behalf of all its desks.
 * Events would not do: matters have ten sources, and some arise only because time passes.
 */
@Component
class DeskChanges {
    private final Map<String, Integer> lastSeen = new ConcurrentHashMap<>();
    private final Sockets sockets;
    private final OpenMatters matters;
    private final DeskFigures figures;
    private final DeskCouriers couriers;

    DeskChanges(Sockets sockets, OpenMatters matters, DeskFigures figures, DeskCouriers couriers) {
        this.sockets = sockets;
        this.matters = matters;
        this.figures = figures;
        this.couriers = couriers;
    }

    @Scheduled(fixedDelay = 1_000)
    void look() {
        if (!sockets.hasStaff()) {
            lastSeen.clear();
            return;
        }
        BackgroundJob.runAndLogFailure(() -> {
            signalIfChanged(Sockets.MATTERS_CHANGED, matters.all(CampusChoice.ALL));
            signalIfChanged(Sockets.FIGURES_CHANGED, List.of(figures.counts(CampusScope.ALL), couriers.loadsOnline()));
        });
    }

    private void signalIfChanged(String signal, List<?> state) {
        if (!Objects.equals(lastSeen.put(signal, state.hashCode()), state.hashCode())) {
            sockets.signalStaff(signal);
        }
    }
}
