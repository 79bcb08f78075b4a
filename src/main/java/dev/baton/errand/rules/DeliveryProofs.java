package dev.baton.errand.rules;

import dev.baton.core.Bilingual;
import dev.baton.core.Code;
import dev.baton.core.Refusal;
import dev.baton.errand.Delivery;
import dev.baton.errand.Errand;
import dev.baton.errand.ErrandMessage;
import dev.baton.errand.ReceiptCode;
import dev.baton.order.Step;
import dev.baton.order.photo.Photos;
import dev.baton.parties.campus.ErrandTerms;
import java.util.stream.Stream;

/** Checks the proof that an errand's terms ask for at the handover. */
public final class DeliveryProofs {

    private static final int TRIES = 5;

    private DeliveryProofs() {}

    public static boolean takesCodes(Errand errand) {
        return errand.delivery().wrongCodes().size() < TRIES;
    }

    public static boolean isWrong(Errand errand, String typed) {
        ReceiptCode code = errand.delivery().receiptCode();
        return code != null && !code.matches(typed);
    }

    /** The same {@code attempt} counts once. */
    public static Errand countWrongCode(Errand errand, String attempt) {
        return errand.with(errand.delivery()
                .withWrongCodes(Stream.concat(errand.delivery().wrongCodes().stream(), Stream.of(attempt))
                        .distinct()
                        .toList()));
    }

    public static Refusal wrongCode(Errand counted) {
        return takesCodes(counted)
                ? Code.WRONG_RECEIPT_CODE.because(
                        "收货码不对，还可再试 %s 次",
                        "Wrong receipt code; tries left: %s",
                        TRIES - counted.delivery().wrongCodes().size())
                : Code.WRONG_RECEIPT_CODE.because(
                        "收货码已错 %s 次，不再接受收货码，已通知调度员",
                        "After %s wrong receipt codes no code is accepted. A dispatcher has been asked", TRIES);
    }

    /** Refuses a delivery that lacks its proof. */
    static Delivery prove(Errand errand, Step<ErrandMessage.Deliver> step, boolean photoProves) {
        ErrandTerms.DeliveryProof wanted = errand.terms().deliveryProof();
        Delivery delivery = errand.delivery();
        String typed = step.message().receiptCode();
        if (wanted == ErrandTerms.DeliveryProof.NONE) {
            return delivery;
        }
        if (step.sender().role().isStaff()) {
            return delivery.provedBy(Delivery.Proof.DISPATCHER);
        }
        if (delivery.receiptCode() != null
                && typed != null
                && delivery.receiptCode().matches(typed)) {
            return delivery.provedBy(Delivery.Proof.CODE);
        }
        if (wanted.takesPhoto() && photoProves) {
            return delivery.provedBy(Delivery.Proof.PHOTO);
        }
        throw Code.PROOF_MISSING.because(whatIsMissing(wanted, step.message()));
    }

    private static Bilingual whatIsMissing(ErrandTerms.DeliveryProof wanted, ErrandMessage.Deliver sent) {
        if (wanted.takesPhoto() && sent.photoId() != null) {
            return new Bilingual(
                            "这张照片不能作为凭证：须由您在取件后上传，且每边不少于 %s 像素",
                            "This photo does not count as proof. You must add it yourself after the pick-up, with at least %s pixels a side")
                    .with(Photos.SHORTEST_SIDE_OF_A_PROOF);
        }
        return switch (wanted) {
            case CODE -> new Bilingual("请向收件人索取收货码", "Ask the recipient for the receipt code");
            case PHOTO -> new Bilingual("请先上传您拍的送达照片", "Upload your photo of the delivery first");
            default ->
                new Bilingual(
                        "请向收件人索取收货码，或先上传您拍的送达照片",
                        "Ask the recipient for the receipt code, or upload your photo of the delivery first");
        };
    }
}
