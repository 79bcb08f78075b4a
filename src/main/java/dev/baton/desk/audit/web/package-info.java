/** The audit's routes. */
@NullMarked
package dev.baton.desk.audit.web;

import org.jspecify.annotations.NullMarked;
