package dev.baton.errand;

import dev.baton.core.Bilingual;

public enum ErrandType {
    PICKUP("代取快递", "Parcel pick-up"),
    BUY("代买", "Purchase"),
    ERRAND("跑腿", "Errand");

    private final Bilingual title;

    ErrandType(String zh, String en) {
        this.title = new Bilingual(zh, en);
    }

    Bilingual title() {
        return title;
    }
}
