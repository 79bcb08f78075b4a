package dev.baton.print.driver;

import dev.baton.parties.merchant.Printer;
import dev.baton.parties.merchant.PrinterDriver;
import dev.baton.print.paper.Layout;
import java.time.Instant;
import java.util.function.BooleanSupplier;

/** Takes a ticket to one kind of printer. Never called inside a transaction. */
public interface Driver extends PrinterDriver {

    /** {@code serial} distinguishes this job's print confirmation from those of other jobs. */
    record Job(Printer printer, Layout.Copy copy, long serial, Instant expiresAt) {}

    /**
     * Must send nothing printable until {@code handOver} has returned true. That call commits the attempt, so that
     * after a crash the task becomes UNKNOWN.
     */
    Outcome print(Job job, BooleanSupplier handOver);

    sealed interface Outcome {}

    record Printed() implements Outcome {}

    /** A cloud has it, and can be asked about it under this id. */
    record Queued(String vendorId) implements Outcome {}

    /** Certainly not printed, so it is safe to retry. */
    record NotSent(Cause cause) implements Outcome {}

    /** Certainly not printed, and a retry would fail too. */
    record Impossible(Cause cause) implements Outcome {}

    record Unknown(Cause cause) implements Outcome {}

    /** {@code handOver} returned false. */
    record NotWanted() implements Outcome {}
}
