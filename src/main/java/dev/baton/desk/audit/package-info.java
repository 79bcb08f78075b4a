/** Checks that the stored data is consistent, and publishes health metrics. */
@NullMarked
package dev.baton.desk.audit;

import org.jspecify.annotations.NullMarked;
