/** Applications to become a courier. */
@NullMarked
package dev.baton.parties.application;

import org.jspecify.annotations.NullMarked;
