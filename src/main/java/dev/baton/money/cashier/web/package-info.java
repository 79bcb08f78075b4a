@NullMarked
package dev.baton.money.cashier.web;

import org.jspecify.annotations.NullMarked;
