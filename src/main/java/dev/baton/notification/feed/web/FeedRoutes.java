package dev.baton.notification.feed.web;

import dev.baton.core.Caller;
import dev.baton.notification.feed.Feed;
import dev.baton.platform.http.Allowed;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Notices")
record FeedRoutes(Feed feed) {

    @GetMapping("/notifications")
    @Allowed({})
    @Operation(
            summary = "One's notices, oldest first",
            description = "Keep `next` and ask from there; no item is ever skipped.")
    Page<Feed.FeedItem> listNotifications(Caller caller, Paging paging) {
        return feed.read(caller, paging);
    }
}
