package dev.baton.parties.application.web;

import dev.baton.core.Caller;
import dev.baton.core.Id;
import dev.baton.core.Role;
import dev.baton.order.photo.Photos;
import dev.baton.parties.access.Tokens;
import dev.baton.parties.application.Application;
import dev.baton.parties.application.ApplicationPhotos;
import dev.baton.parties.application.ApplicationTable;
import dev.baton.parties.application.Applications;
import dev.baton.platform.http.Allowed;
import dev.baton.platform.http.Routes;
import dev.baton.platform.http.load.Heavy;
import dev.baton.platform.http.load.Workload;
import dev.baton.platform.idempotency.RequestKey;
import dev.baton.platform.support.Page;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestPart;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.multipart.MultipartFile;

@RestController
@RequestMapping("/applications")
@Tag(name = "Apps")
record ApplicationRoutes(Applications applications, ApplicationTable table, ApplicationPhotos photos) {

    @PostMapping
    @Allowed({Role.CUSTOMER, Role.COURIER, Role.MERCHANT})
    @Operation(summary = "Apply to be a courier")
    @ApiResponse(responseCode = "201", description = "Filed")
    @ApiResponse(responseCode = "200", description = "Filed before, under this key")
    ResponseEntity<Applications.FiledApplication> fileApplication(
            RequestKey key, @Valid @RequestBody Applications.NewApplication request) {
        Applications.FiledApplication filed = applications.file(key, request);
        return Routes.created(
                filed, filed.duplicate(), "/applications/" + filed.application().applicationNo());
    }

    @GetMapping
    @Allowed({Role.CUSTOMER, Role.COURIER, Role.MERCHANT})
    @Operation(summary = "One's applications, newest first")
    Page<Application> listApplications(Caller caller) {
        return Page.whole(table.of(caller));
    }

    @GetMapping("/{applicationNo}")
    @Allowed({Role.CUSTOMER, Role.COURIER, Role.MERCHANT, Role.ADMIN})
    @Operation(summary = "Read an application")
    Application getApplication(Caller caller, @PathVariable Id applicationNo) {
        return table.getFor(caller, applicationNo);
    }

    @PostMapping("/{applicationNo}/logins")
    @Allowed({Role.CUSTOMER, Role.COURIER, Role.MERCHANT})
    @Operation(summary = "Sign in as the courier that one's application has made")
    Tokens.Session applicantLogin(Caller caller, @PathVariable Id applicationNo) {
        return applications.signInAsCourier(caller, applicationNo);
    }

    @PostMapping(path = "/photos", consumes = MediaType.MULTIPART_FORM_DATA_VALUE)
    @Heavy(Workload.PHOTO_DECODING)
    @Allowed({Role.CUSTOMER, Role.COURIER, Role.MERCHANT})
    @Operation(summary = "Upload a photo for an application", description = "The newest ten unused ones are kept.")
    Photos.AddedPhoto addApplicationPhoto(RequestKey key, @RequestPart MultipartFile file) {
        return photos.add(key, file);
    }

    @GetMapping("/{applicationNo}/photos/{photoId}")
    @Heavy(Workload.PHOTO_READING)
    @Allowed({Role.CUSTOMER, Role.COURIER, Role.MERCHANT, Role.ADMIN})
    @Operation(summary = "Get an application's photo, as a JPEG")
    ResponseEntity<byte[]> getApplicationPhoto(
            Caller caller, @PathVariable Id applicationNo, @PathVariable Id photoId) {
        return ResponseEntity.ok()
                .contentType(MediaType.IMAGE_JPEG)
                .body(photos.jpegOf(table.getFor(caller, applicationNo), photoId));
    }
}
