package dev.baton.wechat;

import dev.baton.core.Bilingual;
import dev.baton.platform.support.CannotStart;
import java.util.ArrayList;
import java.util.List;

/**
 * Collects errors in the WeChat settings, so that one failed start reports them all. It never shows a setting's value.
 */
public final class SettingsCheck {
    private final List<Bilingual> faults = new ArrayList<>();

    public void require(String setting, boolean holds, String zh, String en) {
        require(setting, holds, new Bilingual(zh, en));
    }

    public void require(String setting, boolean holds, Bilingual rule) {
        if (!holds) {
            faults.add(new Bilingual("baton.wechat.%s %s", "baton.wechat.%s %s").with(setting, rule));
        }
    }

    public void failIfAny() {
        faults.stream()
                .reduce((one, other) -> new Bilingual("%s\n%s", "%s\n%s").with(one, other))
                .ifPresent(all -> {
                    throw new CannotStart(
                            all,
                            new Bilingual(
                                    "请更正这些设置，或删除全部 baton.wechat 设置。",
                                    "Correct these settings, or remove all of baton.wechat."));
                });
    }
}
