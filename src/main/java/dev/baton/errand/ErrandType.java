package dev.baton.errand;

import dev.baton.core.Sentence;

public enum ErrandType {
    PICKUP("代取快递", "Parcel pick-up"),
    BUY("代买", "Purchase"),
    ERRAND("跑腿", "Errand");

    private final Sentence title;

    ErrandType(String zh, String en) {
        this.title = new Sentence(zh, en);
    }

    Sentence title() {
        return title;
    }
}
