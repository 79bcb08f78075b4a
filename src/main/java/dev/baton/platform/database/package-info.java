/** The embedded PostgreSQL, the data folder, and transactions. */
@NullMarked
package dev.baton.platform.database;

import org.jspecify.annotations.NullMarked;
