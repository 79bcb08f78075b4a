/** Withdrawals: paying a wallet's money out to its owner. */
@NullMarked
package dev.baton.money.payout;

import org.jspecify.annotations.NullMarked;
