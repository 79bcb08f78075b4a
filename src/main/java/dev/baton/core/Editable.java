package dev.baton.core;

/** A record that staff edit with a PUT. Its answers carry a version, which a PUT can make its condition. */
public interface Editable {
    /** What a PUT can change, without any secret. Whatever changes by itself is left out. */
    default Object settings() {
        return this;
    }
}
