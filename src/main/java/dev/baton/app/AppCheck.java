package dev.baton.app;

import dev.baton.platform.support.GoLiveCheck;
import dev.baton.print.paper.Item;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** What the apps still lack. */
@Component
class AppCheck implements GoLiveCheck {
    private final AppSettingsTable table;

    AppCheck(AppSettingsTable table) {
        this.table = table;
    }

    @Override
    public Stream<Item> items() {
        AppSettings settings = table.get();
        return Stream.of(Item.of(
                "APP",
                null,
                settings.helpPhone() != null && settings.terms() != null,
                "为应用填写名称、客服电话和服务条款",
                "Give the apps your name, a help phone and your terms"));
    }
}
