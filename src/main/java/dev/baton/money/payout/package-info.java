/** Withdrawals: money that leaves a wallet for its owner. */
@NullMarked
package dev.baton.money.payout;

import org.jspecify.annotations.NullMarked;
