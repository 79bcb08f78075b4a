/** The routes of withdrawals. */
@NullMarked
package dev.baton.money.payout.web;

import org.jspecify.annotations.NullMarked;
