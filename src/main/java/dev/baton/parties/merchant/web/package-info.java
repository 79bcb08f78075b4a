/** The routes that set merchants and printers up. */
@NullMarked
package dev.baton.parties.merchant.web;

import org.jspecify.annotations.NullMarked;
