/** The embedded PostgreSQL, the data folder, and transactions. */
@NullMarked
package dev.baton.database;

import org.jspecify.annotations.NullMarked;
