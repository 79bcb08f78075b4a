/** The routes of withdrawals. */
@NullMarked
package dev.baton.payout.web;

import org.jspecify.annotations.NullMarked;
