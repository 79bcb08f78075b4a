package dev.baton.order.photo.web;

import dev.baton.core.Caller;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.core.Role;
import dev.baton.order.photo.Photos;
import dev.baton.platform.http.Allowed;
import dev.baton.platform.http.Routes;
import dev.baton.platform.http.load.Heavy;
import dev.baton.platform.http.load.Workload;
import dev.baton.platform.idempotency.RequestKey;
import dev.baton.platform.support.Page;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestPart;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.multipart.MultipartFile;

@RestController
@RequestMapping("/orders/{orderNo}/photos")
@Tag(name = "Orders")
record PhotoRoutes(Photos photos) {

    @PostMapping(consumes = MediaType.MULTIPART_FORM_DATA_VALUE)
    @Heavy(Workload.PHOTO_DECODING)
    @Allowed({Role.COURIER, Role.CUSTOMER})
    @Operation(summary = "Add a photo to an order", description = "JPEG, PNG or WebP, up to 10 MB and 65 megapixels.")
    @ApiResponse(responseCode = "201", description = "Added")
    @ApiResponse(responseCode = "200", description = "Added before, under this key")
    ResponseEntity<Photos.AddedPhoto> addPhoto(
            RequestKey key, @PathVariable OrderNo orderNo, @RequestPart MultipartFile file) {
        Photos.AddedPhoto added = photos.add(key, orderNo, file);
        return Routes.created(added, added.duplicate(), "/orders/" + orderNo + "/photos/" + added.photoId());
    }

    @GetMapping
    @Allowed({})
    @Operation(summary = "List an order's photos")
    Page<Photos.Photo> listPhotos(Caller caller, @PathVariable OrderNo orderNo) {
        return Page.whole(photos.shownTo(caller, orderNo));
    }

    @GetMapping("/{photoId}")
    @Heavy(Workload.PHOTO_READING)
    @Allowed({})
    @Operation(
            summary = "Get a photo, as a JPEG",
            description = "For whoever may see the recipient, and whoever took it.")
    ResponseEntity<byte[]> getPhoto(Caller caller, @PathVariable OrderNo orderNo, @PathVariable Id photoId) {
        return ResponseEntity.ok().contentType(MediaType.IMAGE_JPEG).body(photos.jpegOf(caller, orderNo, photoId));
    }
}
