/** The operator's table of surcharges: its versions, and trying one out. */
@NullMarked
package dev.baton.errand.surcharge;

import org.jspecify.annotations.NullMarked;
