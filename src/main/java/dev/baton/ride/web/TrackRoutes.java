package dev.baton.ride.web;

import dev.baton.core.Caller;
import dev.baton.core.OrderNo;
import dev.baton.core.Role;
import dev.baton.platform.http.Allowed;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import dev.baton.ride.Tracks;
import dev.baton.ride.track.TrackPoint;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/rides/{orderNo}")
@Tag(name = "Rides")
record TrackRoutes(Tracks tracks) {

    @PostMapping("/positions")
    @Allowed(Role.COURIER)
    @Operation(
            summary = "Add to the ride's track",
            description = "Points may come late, twice or out of order, so it needs no key.")
    Tracks.StoredPoints addPositions(
            Caller caller, @PathVariable OrderNo orderNo, @Valid @RequestBody Tracks.NewPoints request) {
        return tracks.add(caller, orderNo, request);
    }

    @GetMapping("/positions")
    @Allowed(Role.DISPATCHER)
    @Operation(summary = "The points as reported, oldest first")
    Page<TrackPoint> listPositions(@PathVariable OrderNo orderNo, Paging paging) {
        return tracks.reported(orderNo, paging);
    }

    @GetMapping("/track")
    @Allowed({Role.DISPATCHER, Role.COURIER})
    @Operation(summary = "The trip's measured distance, and its drawing")
    Tracks.Measures getTrack(Caller caller, @PathVariable OrderNo orderNo) {
        return tracks.measureFor(caller, orderNo);
    }
}
