package dev.baton.platform.outbox;

/**
 * Thrown by a consumer when an outbound call has no final result yet. The same call is made again after a growing
 * delay.
 */
public final class RetryLater extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String remark;

    /** {@code remark} is what the remote system answered. It is shown to people, so it must contain no secret. */
    public RetryLater(String remark) {
        super(remark, null, false, false);
        this.remark = remark;
    }

    public String remark() {
        return remark;
    }
}
