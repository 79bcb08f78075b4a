/** The routes of printing. */
@NullMarked
package dev.baton.print.web;

import org.jspecify.annotations.NullMarked;
