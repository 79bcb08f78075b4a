package dev.baton.money.payout;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.baton.core.Bilingual;
import dev.baton.core.Caller;
import dev.baton.core.Fen;
import dev.baton.core.Id;
import dev.baton.core.Phone;
import dev.baton.core.Role;
import dev.baton.money.ledger.Account;
import dev.baton.money.ledger.Provider;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * @param address the payee's identifier at the provider
 * @param confirmation set only while the status is AWAITING_CONFIRMATION
 * @param failReason the provider's or the admin's, in their words
 * @param advice what the payee can do about that
 * @param deadline when the provider's result is due; null until the transfer is requested
 */
public record Withdrawal(
        String withdrawalNo,
        Fen amountFen,
        Status status,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Confirmation confirmation,
        Provider provider,
        Payee payee,
        Instant createdAt,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String failReason,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Bilingual advice,

        @Schema(description = "Why an admin had to approve it") @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable ReviewCause reviewCause,

        @JsonIgnore String address,
        @JsonIgnore @Nullable Instant deadline,
        @JsonIgnore long position) {

    @Schema(name = "WithdrawalStatus")
    public enum Status {
        IN_REVIEW,
        PENDING,
        AWAITING_CONFIRMATION,
        UNKNOWN,
        SUCCEEDED,
        FAILED;

        public boolean isFinal() {
            return this == SUCCEEDED || this == FAILED;
        }
    }

    /** The owner's withdrawals of 24 hours are over the limit, or the owner is blocked or disabled. */
    @Schema(name = "WithdrawalReviewCause")
    public enum ReviewCause {
        DAILY_TOTAL,
        OWNER_BARRED
    }

    public record Payee(
            Role role, Id id, String name, @Nullable Phone phone) {
        /** Tells two payees of one name apart. */
        public String contact() {
            return phone == null ? name : name + " " + phone.value();
        }

        public Caller caller() {
            return new Caller(id, role);
        }
    }

    /** The parameters of {@code wx.requestMerchantTransfer}. */
    public record Confirmation(
            String mchId,
            String appId,
            @JsonProperty("package") String packageInfo) {}

    Account.Wallet wallet() {
        return new Account.Wallet(payee.caller());
    }
}
