package dev.baton.print.driver;

import java.util.Map;

/** A cloud that calls Baton back with a form, at {@code /callbacks/<name>}. */
public interface CallingCloud extends PrinterCloud {
    /** What a callback said. */
    sealed interface News {}

    /** The signature covers the job, so this is proof. */
    record HasPrinted(String vendorId) implements News {}

    /** The signature does not cover the job, so the cloud is asked. */
    record MayHavePrinted(String key) implements News {}

    record Nothing() implements News {}

    /** Refuses a form that the cloud has not signed. */
    News readCallback(Map<String, String> form);

    /** The body that the cloud expects in return, also when it tests the address with a GET. */
    String callbackReply();
}
