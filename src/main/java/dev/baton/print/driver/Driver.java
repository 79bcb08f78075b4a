package dev.baton.print.driver;

import dev.baton.parties.merchant.Printer;
import dev.baton.print.paper.Layout;
import java.time.Instant;
import java.util.function.BooleanSupplier;

/** Takes a ticket to one kind of printer. Never called inside a transaction. */
public interface Driver {

    /** {@code serial} tells this job's proof from that of the jobs around it. */
    record Job(Printer printer, Layout.Copy copy, long serial, Instant expiresAt) {}

    Printer.Driver kind();

    /**
     * Sends nothing that could become paper until {@code handOver} has returned true: that call commits the attempt, so
     * that a crash after it is known as an unknown print.
     */
    Outcome print(Job job, BooleanSupplier handOver);

    sealed interface Outcome {}

    record Printed() implements Outcome {}

    /** A cloud has it, and can be asked about it under this id. */
    record Queued(String vendorId) implements Outcome {}

    /** Certainly no paper, so it is safe to try again. */
    record NotSent(Cause cause) implements Outcome {}

    /** Certainly no paper, and no later try can do better. */
    record Impossible(Cause cause) implements Outcome {}

    record Unknown(Cause cause) implements Outcome {}

    /** {@code handOver} returned false. */
    record NotWanted() implements Outcome {}
}
