package dev.baton.money.complaint;

import dev.baton.core.Bilingual;
import dev.baton.core.OrderNo;
import dev.baton.core.Role;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A customer's or a merchant's complaint about an order that has ended. */
public record Complaint(
        String complaintNo,
        OrderNo orderNo,
        Kind kind,
        @Nullable String note,
        List<String> photoIds,
        Status status,
        Instant createdAt,
        Role filedBy) {

    @Schema(name = "ComplaintKind")
    public enum Kind {
        NOT_RECEIVED("未收到", "Not received"),
        LOST("丢失", "Lost"),
        DAMAGED("损坏", "Damaged"),
        WRONG_ITEM("物品不对", "Wrong item"),
        LATE("太慢", "Late"),
        OVERCHARGED("多收费", "Overcharged"),
        RUDE("态度差", "Rude"),
        UNPAID_GOODS("商家未收到货款", "The merchant was not paid for its goods"),
        OTHER("其他", "Other");

        private final Bilingual title;

        Kind(String zh, String en) {
            this.title = new Bilingual(zh, en);
        }

        Bilingual title() {
            return title;
        }
    }

    @Schema(name = "ComplaintStatus")
    public enum Status {
        OPEN,
        UPHELD,
        DISMISSED
    }
}
