package dev.baton.print.web;

import dev.baton.platform.support.Fields;
import dev.baton.print.CloudJobs;
import dev.baton.print.driver.FeieSignature;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.Map;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Printing")
class FeieRoutes {

    private static final String PRINTED = "1";

    private final FeieSignature signature;
    private final CloudJobs cloud;

    FeieRoutes(FeieSignature signature, CloudJobs cloud) {
        this.signature = signature;
        this.cloud = cloud;
    }

    @PostMapping("/callbacks/feie")
    @Operation(summary = "The Feie cloud reports a printed job", description = "A form, signed with Feie's key.")
    ResponseEntity<String> receiveFeieCallback(
            @io.swagger.v3.oas.annotations.Parameter(hidden = true) @RequestParam Map<String, String> form) {
        signature.verify(form);
        if (PRINTED.equals(form.get("status"))) {
            cloud.printed(Fields.required("orderId", form.get("orderId")));
        }
        return ResponseEntity.ok().contentType(MediaType.TEXT_PLAIN).body("SUCCESS");
    }
}
