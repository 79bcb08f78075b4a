/** The sample profile. */
@NullMarked
package dev.baton.sample;

import org.jspecify.annotations.NullMarked;
