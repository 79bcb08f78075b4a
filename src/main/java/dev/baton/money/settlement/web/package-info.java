/** Routes. */
@NullMarked
package dev.baton.money.settlement.web;

import org.jspecify.annotations.NullMarked;
