package dev.baton.core;

/** A type that is one plain value in JSON and in SQL. */
public interface Scalar<T> {

    T value();
}
