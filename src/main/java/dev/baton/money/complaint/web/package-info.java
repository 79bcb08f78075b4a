/** Routes. */
@NullMarked
package dev.baton.money.complaint.web;

import org.jspecify.annotations.NullMarked;
