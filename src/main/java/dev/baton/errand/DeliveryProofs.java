package dev.baton.errand;

import dev.baton.core.Actor;
import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.Sentence;
import dev.baton.order.OrderMessage;
import dev.baton.order.OrderStatus;
import dev.baton.order.Screening;
import dev.baton.order.Step;
import dev.baton.order.Steps;
import dev.baton.order.photo.Photos;
import dev.baton.parties.campus.ErrandTerms;
import dev.baton.platform.idempotency.RequestKey;
import dev.baton.platform.support.Secrets;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** Checks the proof that an errand's terms ask for at the handover. */
@Component
public class DeliveryProofs implements Screening {

    public static final String WRONG_CODES = "WRONG_CODES";

    private static final int TRIES = 5;
    private static final Sentence NO_MORE_TRIES = new Sentence(
                    "收货码已错 %s 次，不再接受收货码，已通知调度员",
                    "After %s wrong receipt codes no code is accepted. A dispatcher has been asked")
            .with(TRIES);

    /** Baton's own report. It does not hold the settlement, since a delivery with other proof answers it. */
    public record WrongCodes(String kind) implements OrderMessage {
        @Override
        public String name() {
            return "REPORT_PROBLEM";
        }
    }

    private final Errands errands;
    private final Photos photos;
    private final Steps steps;

    DeliveryProofs(Errands errands, Photos photos, Steps steps) {
        this.errands = errands;
        this.photos = photos;
        this.steps = steps;
    }

    /** Wrong codes are counted here, because a refusal from a delegate would roll the count back. */
    @Override
    public Verdict screen(Step<?> step, RequestKey key) {
        if (!(step.message() instanceof ErrandMessage.Deliver deliver)
                || deliver.receiptCode() == null
                || step.order().status() != OrderStatus.PICKED
                || step.order().interimWait() != null
                || !step.order().isHeldBy(key.caller())) {
            return new Pass();
        }
        Errand errand = errands.get(step.orderNo());
        ReceiptCode code = errand.receiptCode();
        if (errand.progress().wrongCodes() >= TRIES) {
            return new Refuse(Code.WRONG_RECEIPT_CODE.because(NO_MORE_TRIES));
        }
        if (code == null || code.matches(deliver.receiptCode())) {
            return new Pass();
        }
        int left = TRIES - errands.countWrongCode(errand.no(), Secrets.sha256(key.key() + deliver.receiptCode()));
        if (left > 0) {
            return new Refuse(
                    Code.WRONG_RECEIPT_CODE.because("收货码不对，还可再试 %s 次", "Wrong receipt code; tries left: %s", left));
        }
        steps.correlate(new Step<>(step.order(), Actor.Unattended.BATON, new WrongCodes(WRONG_CODES), step.at()))
                .orRefuse();
        return new Refuse(Code.WRONG_RECEIPT_CODE.because(NO_MORE_TRIES));
    }

    /** Records the proof, or refuses a delivery that lacks it. */
    void require(Errand errand, Step<ErrandMessage.Deliver> step) {
        ErrandTerms.DeliveryProof wanted = errand.terms().deliveryProof();
        if (wanted != ErrandTerms.DeliveryProof.NONE) {
            errands.recordProof(
                    errand.no(),
                    given(errand, step)
                            .orElseThrow(() -> Code.PROOF_MISSING.because(whatIsMissing(wanted, step.message()))));
        }
    }

    private static Sentence whatIsMissing(ErrandTerms.DeliveryProof wanted, ErrandMessage.Deliver sent) {
        if (wanted.takesPhoto() && sent.photoId() != null) {
            return new Sentence(
                            "这张照片不能作为凭证：须由您在取件后上传，且每边不少于 %s 像素",
                            "This photo is no proof. It must be yours, added after the pick-up, and at least %s pixels a side")
                    .with(Photos.SHORTEST_SIDE_OF_A_PROOF);
        }
        return switch (wanted) {
            case CODE -> new Sentence("请向收件人索取收货码", "Ask the recipient for the receipt code");
            case PHOTO -> new Sentence("请先上传您拍的送达照片", "Upload your photo of the delivery first");
            default ->
                new Sentence(
                        "请向收件人索取收货码，或先上传您拍的送达照片",
                        "Ask the recipient for the receipt code, or upload your photo of the delivery first");
        };
    }

    private Optional<Errand.Proof> given(Errand errand, Step<ErrandMessage.Deliver> step) {
        ErrandMessage.Deliver deliver = step.message();
        if (step.actor() instanceof Caller sender && sender.role().isStaff()) {
            return Optional.of(Errand.Proof.DISPATCHER);
        }
        if (errand.receiptCode() != null
                && deliver.receiptCode() != null
                && errand.receiptCode().matches(deliver.receiptCode())) {
            return Optional.of(Errand.Proof.CODE);
        }
        return Optional.ofNullable(deliver.photoId())
                .filter(id -> errand.terms().deliveryProof().takesPhoto())
                .filter(id -> photos.provesDelivery(step.order(), id))
                .map(photo -> Errand.Proof.PHOTO);
    }
}
