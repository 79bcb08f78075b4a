package dev.baton.print.driver;

import dev.baton.parties.merchant.Printer;
import dev.baton.parties.merchant.PrinterDriver;
import dev.baton.print.paper.Layout;
import java.time.Instant;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** Takes a ticket to one kind of printer. Never called inside a transaction. */
public interface Driver extends PrinterDriver {

    /**
     * @param key the task's id in letters and digits, which is the same for each attempt
     * @param serial distinguishes this job's print confirmation from those of other jobs
     * @param answersStatus false if the printer is known to ignore status requests
     */
    record Job(Printer printer, Layout.Copy copy, String key, long serial, Instant expiresAt, boolean answersStatus) {}

    /** Asks without printing anything. Empty if the printer is ready. */
    Optional<Cause> whyNotReady(Printer printer, boolean answersStatus);

    /**
     * Must send nothing printable until {@code handOver} has returned true. That call commits the attempt, so that
     * after a crash the task becomes UNKNOWN.
     */
    Outcome print(Job job, BooleanSupplier handOver);

    sealed interface Outcome {}

    /** {@code answersStatus} is what a test ticket has found out, and otherwise as it was known. */
    record Printed(Printer.Proof proof, boolean answersStatus) implements Outcome {}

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
