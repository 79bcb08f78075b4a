package dev.baton.platform.outbox;

/** A call has no final answer so far. Thrown by a consumer, it has the same call made again after a growing pause. */
public final class RetryLater extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String remark;

    /** {@code remark} is what the other side said. People see it, so it holds no secret. */
    public RetryLater(String remark) {
        super(remark, null, false, false);
        this.remark = remark;
    }

    public String remark() {
        return remark;
    }
}
