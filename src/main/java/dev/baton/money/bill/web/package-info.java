/** The routes that read reconciliations and settle their differences. */
@NullMarked
package dev.baton.money.bill.web;

import org.jspecify.annotations.NullMarked;
