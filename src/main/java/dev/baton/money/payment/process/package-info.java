@NullMarked
package dev.baton.money.payment.process;

import org.jspecify.annotations.NullMarked;
