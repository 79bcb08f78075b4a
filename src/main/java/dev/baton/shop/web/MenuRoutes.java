package dev.baton.shop.web;

import dev.baton.core.Caller;
import dev.baton.core.Id;
import dev.baton.core.Role;
import dev.baton.order.photo.Photos;
import dev.baton.parties.merchant.Merchants;
import dev.baton.platform.http.Allowed;
import dev.baton.platform.http.Routes;
import dev.baton.platform.http.load.Heavy;
import dev.baton.platform.http.load.Workload;
import dev.baton.platform.idempotency.RequestKey;
import dev.baton.platform.spreadsheet.Imports;
import dev.baton.platform.spreadsheet.Upload;
import dev.baton.platform.support.Page;
import dev.baton.shop.Dish;
import dev.baton.shop.DishChange;
import dev.baton.shop.DishPhotos;
import dev.baton.shop.Dishes;
import dev.baton.shop.Sales;
import dev.baton.shop.Stock;
import dev.baton.shop.StockedDish;
import dev.baton.shop.sheet.MenuImport;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.validation.Valid;
import java.time.Clock;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RequestPart;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.multipart.MultipartFile;

/** For a merchant on their own shop, and for an admin on any. */
@RestController
@RequestMapping("/merchants/{id}")
@Tag(name = "Shops")
record MenuRoutes(
        Merchants merchants,
        Dishes dishes,
        Stock stock,
        DishPhotos photos,
        MenuImport imports,
        Sales sales,
        Clock clock) {

    private static final int DAYS_OF_SALES = 7;

    @GetMapping("/dishes")
    @Allowed({Role.MERCHANT, Role.ADMIN})
    @Operation(summary = "All of a merchant's dishes, with today's stock")
    Page<StockedDish> listDishes(Caller caller, @PathVariable Id id) {
        return Page.whole(stock.at(merchants.getFor(caller, id), clock.instant()));
    }

    @GetMapping("/dishes/{dishId}")
    @Allowed({Role.MERCHANT, Role.ADMIN})
    @Operation(summary = "Read a dish")
    Dish getDish(Caller caller, @PathVariable Id id, @PathVariable Id dishId) {
        return dishes.find(merchants.getFor(caller, id).id(), dishId).orElseThrow(Dish::notFound);
    }

    @PutMapping("/dishes/{dishId}")
    @Allowed({Role.MERCHANT, Role.ADMIN})
    @Operation(summary = "Create or change a dish")
    Dish putDish(Caller caller, @PathVariable Id id, @PathVariable Id dishId, @Valid @RequestBody DishChange change) {
        return dishes.put(merchants.getFor(caller, id).id(), dishId, change);
    }

    @DeleteMapping("/dishes/{dishId}")
    @Allowed({Role.MERCHANT, Role.ADMIN})
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Delete a dish")
    void deleteDish(Caller caller, @PathVariable Id id, @PathVariable Id dishId) {
        dishes.delete(merchants.getFor(caller, id).id(), dishId);
    }

    @PostMapping(path = "/photos", consumes = MediaType.MULTIPART_FORM_DATA_VALUE)
    @Heavy(Workload.PHOTO_DECODING)
    @Allowed({Role.MERCHANT, Role.ADMIN})
    @Operation(
            summary = "Upload a photo for a dish",
            description = "JPEG, PNG or WebP, up to 10 MB. Anyone can see it.")
    @ApiResponse(responseCode = "201", description = "Added")
    @ApiResponse(responseCode = "200", description = "Added before, under this key")
    ResponseEntity<Photos.AddedPhoto> addDishPhoto(
            RequestKey key, @PathVariable Id id, @RequestPart MultipartFile file) {
        Photos.AddedPhoto added =
                photos.add(key, merchants.getFor(key.caller(), id).id(), file);
        return Routes.created(added, added.duplicate(), "/dish-photos/" + added.photoId());
    }

    @PostMapping("/menu-imports")
    @Heavy(Workload.SPREADSHEET)
    @Allowed({Role.MERCHANT, Role.ADMIN})
    @Operation(
            summary = "Import a menu from CSV or xlsx",
            description = "A dish is found by its name. `dryRun` previews it.")
    MenuImport.ImportedMenu importMenu(
            RequestKey key,
            @PathVariable Id id,
            @RequestPart MultipartFile file,
            @RequestParam(required = false) @Nullable Boolean dryRun,
            @RequestParam(required = false) @Nullable String charset,
            @RequestParam(required = false) @Nullable String version,
            HttpServletRequest request) {
        return imports.run(
                key,
                merchants.getFor(key.caller(), id).id(),
                new Upload(file, charset),
                Imports.isPreview(dryRun, request),
                version);
    }

    @GetMapping("/sales")
    @Allowed({Role.MERCHANT, Role.ADMIN})
    @Operation(summary = "A merchant's sales on its last seven business days, today first")
    Page<Sales.DaySales> listSales(Caller caller, @PathVariable Id id) {
        return Page.whole(sales.of(merchants.getFor(caller, id), DAYS_OF_SALES));
    }
}
