/** What each step does to an errand, as plain functions. Nothing here reads or writes the database. */
@NullMarked
package dev.baton.errand.rules;

import org.jspecify.annotations.NullMarked;
