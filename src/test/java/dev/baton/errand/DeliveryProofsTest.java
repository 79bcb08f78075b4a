package dev.baton.errand;

import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.sample.client.Reply;
import dev.baton.support.BatonTest;
import dev.baton.support.Pictures;
import dev.baton.support.TestBaton;
import dev.baton.support.TestErrand;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class DeliveryProofsTest extends BatonTest {
    private TestErrand picked(String proof) {
        town.setTerms("deliveryProof", proof, "riderMaySettle", false);
        return town.errandAt("PICKED");
    }

    private static String wrongCodeFor(TestErrand order) {
        return order.view().text("receiptCode").equals("0000") ? "0001" : "0000";
    }

    @Test
    void theCodeIsTheCustomersAndMayBeTypedInFullWidth() {
        TestErrand order = picked("CODE");
        String code = order.viewAs(customer).text("receiptCode");
        String fullWidth = code.chars()
                .mapToObj(digit -> Character.toString(digit - '0' + '０'))
                .collect(Collectors.joining(" "));
        assertThat(code).matches("[0-9]{4}");
        assertThat(order.viewAs(rider).body().has("receiptCode")).isFalse();

        assertRefused(order.deliver(rider), 422, "PROOF_MISSING");
        assertRefused(
                order.deliverWith(
                        "photoId", order.addPhoto(rider, Pictures.jpeg(40, 30)).text("photoId")),
                422,
                "PROOF_MISSING");
        assertApplied(order.deliverWith("receiptCode", fullWidth), "DELIVERED");

        assertThat(order.view().text("proof")).isEqualTo("CODE");
        assertThat(order.log()).noneMatch(event -> event.path("data").hasNonNull("receiptCode"));
    }

    @Test
    void onlyTheRidersPhotoOfThisOrderIsProof() {
        TestErrand order = picked("PHOTO");
        byte[] photo = Pictures.jpeg(40, 30);

        assertRefused(
                order.deliverWith("photoId", order.addPhoto(customer, photo).text("photoId")), 422, "PROOF_MISSING");
        assertRefused(
                order.deliverWith(
                        "photoId", picked("PHOTO").addPhoto(rider, photo).text("photoId")),
                422,
                "PROOF_MISSING");
        assertApplied(order.deliverWith("photoId", order.addPhoto(rider, photo).text("photoId")), "DELIVERED");
    }

    @Test
    void twelveWrongCodesAtOnceGetFiveTries() {
        TestErrand order = picked("CODE");
        String wrong = wrongCodeFor(order);

        List<Reply> replies = atOnce(12, () -> order.deliverWith("receiptCode", wrong));

        assertThat(outcomes(replies)).containsOnly("WRONG_RECEIPT_CODE");
        assertThat(replies)
                .filteredOn(reply -> reply.text("detail").contains("还可再试"))
                .hasSize(4);
        assertRefused(order.deliverWith("receiptCode", order.view().text("receiptCode")), 422, "WRONG_RECEIPT_CODE");
        assertThat(order.tasks()).singleElement().asString().contains("WRONG_CODES");

        assertApplied(order.send(dispatcher, "DELIVER", "buildingId", "12", "reason", "顾客来电确认"), "DELIVERED");
        assertThat(order.view().text("proof") + order.tasks()).isEqualTo("DISPATCHER[]");
    }

    @Test
    void aRetryOfOneWrongCodeIsOneTry() {
        TestErrand order = picked("CODE");
        String wrong = wrongCodeFor(order);

        assertThat(atOnce(6, () -> order.send(rider.withKey("k"), "DELIVER", "buildingId", "12", "receiptCode", wrong)))
                .allMatch(reply -> reply.text("detail").contains("4 次"));
    }

    @Test
    void theRiderCannotSettleAndAConfirmationAgainstTheTimerEarnsOnce() {
        for (int round = 0; round < 10; round++) {
            TestErrand order = picked("NONE").reach("DELIVERED");
            assertRefused(order.send(rider, "SETTLE"), 403, "FORBIDDEN");
            String timer = baton.jobsOf(order.no).get(0).getId();
            TestBaton.CLOCK.advance(Duration.ofHours(2));

            assertThat(againstTimer(timer, () -> order.send(customer, "CONFIRM_RECEIPT")))
                    .isIn("applied", "OUT_OF_ORDER");

            assertThat(order.entriesOf(rider)).containsExactly("EARNING 240");
            assertThat(order.events()).hasSize(6);
        }
    }

    @Test
    void aPhotoFromBeforeThePickUpOrOfOnePixelOrOfAnotherRiderIsNoProof() {
        town.setTerms("deliveryProof", "PHOTO");
        TestErrand order = town.errandAt("ACCEPTED");
        String early = order.addPhoto(rider, Pictures.jpeg(400, 300)).text("photoId");
        order.reach("PICKED");
        String tiny = order.addPhoto(rider, Pictures.png(1, 1)).text("photoId");
        String good = order.addPhoto(rider, Pictures.jpeg(400, 300)).text("photoId");

        assertRefused(order.deliverWith("photoId", early), 422, "PROOF_MISSING");
        assertRefused(order.deliverWith("photoId", tiny), 422, "PROOF_MISSING");
        order.reassign(otherRider).ok();
        assertRefused(order.send(otherRider, "DELIVER", "buildingId", "12", "photoId", good), 422, "PROOF_MISSING");
        order.reassign(rider).ok();
        assertApplied(order.deliverWith("photoId", good), "DELIVERED");
    }
}
