/** Withdrawals: money that leaves a wallet for its owner. */
@NullMarked
package dev.baton.payout;

import org.jspecify.annotations.NullMarked;
