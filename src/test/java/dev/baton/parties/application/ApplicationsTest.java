package dev.baton.parties.application;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.baton.platform.upkeep.Upkeep;
import dev.baton.sample.client.Client;
import dev.baton.sample.client.Reply;
import dev.baton.support.BatonTest;
import dev.baton.support.Pictures;
import dev.baton.support.StandInMiniProgram;
import dev.baton.support.TestApplication;
import dev.baton.support.TestOrder;
import dev.baton.support.Town;
import java.net.http.HttpRequest;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ApplicationsTest extends BatonTest {
    private final TestApplication application = new TestApplication(town);

    @Test
    void anApprovedApplicantSignsInAsACourierAndTakesAnOrder() {
        String no = application.file(customer).ok().text("applicationNo");
        assertRefused(customer.client().post("/applications/" + no + "/logins", json()), 409, "OUT_OF_ORDER");
        assertRefused(application.decide(dispatcher.client(), no, "APPROVE"), 403, "FORBIDDEN");

        application.decide(admin, no, "APPROVE").ok();

        Client courier = Client.anonymous(baton.address)
                .with(
                        "Authorization",
                        "Bearer "
                                + customer.client()
                                        .post("/applications/" + no + "/logins", json())
                                        .ok()
                                        .text("token"));
        courier.put("/couriers/me/presence", json("online", true)).ok();
        assertApplied(town.errandAt("PAID").send(new Town.Person(no, courier), "ACCEPT"), "ACCEPTED");
        assertThat(TestOrder.texts(customer.client().all("/notifications"), "type"))
                .contains("application.approved");
        assertRefused(
                town.person("CUSTOMER").client().post("/applications/" + no + "/logins", json()), 404, "NOT_FOUND");

        admin.send("DELETE", "/sessions/COURIER/" + no, HttpRequest.BodyPublishers.noBody())
                .ok();
        assertRefused(customer.client().post("/applications/" + no + "/logins", json()), 403, "FORBIDDEN");
    }

    @Test
    void theCouriersSessionEndsWithTheKeyThatSignedTheApplicantIn() {
        Client anyone = Client.anonymous(baton.address);
        String keyId = Town.unique("key");
        String secret =
                admin.put("/service-keys/" + keyId, json("name", "后端")).ok().text("secret");
        String token = anyone.with("Authorization", "Bearer " + secret)
                .post("/tokens", json("role", "CUSTOMER", "subject", customer.id()))
                .ok()
                .text("token");
        String no = application.file(customer).ok().text("applicationNo");
        application.decide(admin, no, "APPROVE").ok();
        Reply session = anyone.with("Authorization", "Bearer " + token)
                .post("/applications/" + no + "/logins", json())
                .ok();
        ObjectNode renewal = json("refreshToken", session.text("refreshToken"));
        Client courier = anyone.with(
                "Authorization",
                "Bearer " + anyone.post("/logins/refresh", renewal).ok().text("token"));
        courier.get("/wallet").ok();

        admin.put("/service-keys/" + keyId, json("enabled", false)).ok();

        assertRefused(courier.get("/wallet"), 401, "UNAUTHENTICATED");
        assertRefused(anyone.post("/logins/refresh", renewal), 401, "UNAUTHENTICATED");
    }

    @Test
    void theNewCourierIsTheWechatUserWhoApplied() {
        Town.Person applicant = town.wechatCustomer();
        String no = application.file(applicant).ok().text("applicationNo");

        application.decide(admin, no, "APPROVE").ok();

        assertThat(StandInMiniProgram.login(baton.address, "COURIER", applicant.id(), null)
                        .text("subject"))
                .isEqualTo(no);
        assertRefused(
                StandInMiniProgram.login(baton.address, "COURIER", Town.unique("stranger"), application.phone),
                403,
                "FORBIDDEN");
    }

    @Test
    void aPersonHasOneOpenApplicationAndThreeInAMonth() {
        for (int tries = 0; tries < 3; tries++) {
            List<Reply> filed = atOnce(3, () -> application.file(customer)).stream()
                    .filter(reply -> reply.status() == 201)
                    .toList();
            assertThat(filed).hasSize(1);
            application
                    .decide(admin, filed.get(0).text("applicationNo"), "REJECT")
                    .ok();
        }

        assertThat(customer.get("/applications").text("items/0/reason")).isEqualTo("已电话核实");
        assertRefused(application.file(customer), 409, "OUT_OF_ORDER");
    }

    @Test
    void anotherCouriersPhoneCannotBeApproved() {
        town.change(rider, "phone", application.phone);
        String no = application.file(customer).ok().text("applicationNo");

        assertRefused(application.decide(admin, no, "APPROVE"), 409, "OUT_OF_ORDER");
        application.decide(admin, no, "REJECT").ok();
    }

    @Test
    void photosAreFewAndOnlyForTheApplicantAndAdmins() {
        List<String> photos = Stream.generate(() -> customer.client()
                        .upload("/applications/photos", Pictures.jpeg(200, 100))
                        .ok()
                        .text("photoId"))
                .limit(11)
                .toList();

        assertInvalid(application.file(customer, "photoIds", photos.subList(0, 1)), "photoIds");
        assertInvalid(application.file(town.person("CUSTOMER"), "photoIds", photos.subList(1, 2)), "photoIds");
        String no = application
                .file(customer, "photoIds", photos.subList(1, 4))
                .ok()
                .text("applicationNo");

        assertThat(admin.get("/applications/" + no).list("photoIds")).hasSize(3);
        assertRefused(dispatcher.get("/applications/" + no + "/photos/" + photos.get(1)), 403, "FORBIDDEN");
        assertRefused(rider.get("/applications/" + no + "/photos/" + photos.get(1)), 404, "NOT_FOUND");

        application.decide(admin, no, "REJECT").ok();
        baton.sql
                .sql("update application set created_at = '2020-01-01' where application_no = ?")
                .param(no)
                .update();
        baton.sql
                .sql("update application_photo set at = '2020-01-01' where application_no = ?")
                .param(no)
                .update();
        baton.bean(Upkeep.class).run();
        assertThat(admin.get("/applications/" + no).body().toString())
                .contains("\"photoIds\":[]")
                .doesNotContain(application.phone);
    }

    @Test
    void theAuditFindsAnApprovalWithoutADecision() {
        String no = application.file(customer).ok().text("applicationNo");
        application.decide(admin, no, "REJECT").ok();

        baton.sql
                .sql("update application set status = 'APPROVED', courier_id = ? where application_no = ?")
                .params(rider.id(), no)
                .update();
        String findings = admin.get("/audit").ok().body().toString();
        baton.sql
                .sql("delete from application where application_no = ?")
                .param(no)
                .update();

        assertThat(findings).contains("APPLICATION_WAS_DECIDED", no);
    }
}
