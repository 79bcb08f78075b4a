package dev.baton.shop.web;

import static java.util.Objects.requireNonNullElse;

import dev.baton.core.Id;
import dev.baton.parties.campus.Campuses;
import dev.baton.platform.http.Allowed;
import dev.baton.platform.http.load.Heavy;
import dev.baton.platform.http.load.Workload;
import dev.baton.platform.support.Page;
import dev.baton.shop.DishPhotos;
import dev.baton.shop.Shops;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.springframework.http.CacheControl;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Shops")
record ShopRoutes(Shops shops, Campuses campuses, DishPhotos photos) {

    @GetMapping("/shops")
    @Allowed({})
    @Operation(
            summary = "A campus's shops, open ones first",
            description = "`q` looks in the names of shops and of dishes.")
    Page<Shops.Shop> listShops(@RequestParam Id campusId, @RequestParam(required = false) @Nullable String q) {
        return Page.whole(shops.on(campuses.named(campusId).id(), requireNonNullElse(q, "")));
    }

    @GetMapping("/shops/{merchantId}")
    @Allowed({})
    @Operation(summary = "Read a shop")
    Shops.Shop getShop(@PathVariable Id merchantId) {
        return shops.get(merchantId);
    }

    @GetMapping("/shops/{merchantId}/menu")
    @Allowed({})
    @Operation(
            summary = "A shop's whole menu",
            description = "With what is left for a meal now, or at `appointmentAt`.")
    Page<Shops.MenuItem> getMenu(
            @PathVariable Id merchantId, @RequestParam(required = false) @Nullable Instant appointmentAt) {
        return Page.whole(shops.menuOf(merchantId, appointmentAt));
    }

    @GetMapping("/dish-photos/{photoId}")
    @Heavy(Workload.PHOTO_READING)
    @Operation(
            summary = "Get a dish's photo, as a JPEG",
            description = "It needs no token and never changes, so it can be an image's address.")
    ResponseEntity<byte[]> getDishPhoto(@PathVariable Id photoId) {
        return ResponseEntity.ok()
                .contentType(MediaType.IMAGE_JPEG)
                .cacheControl(
                        CacheControl.maxAge(Duration.ofDays(365)).cachePublic().immutable())
                .body(photos.jpegOf(photoId));
    }
}
