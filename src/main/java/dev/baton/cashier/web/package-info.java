@NullMarked
package dev.baton.cashier.web;

import org.jspecify.annotations.NullMarked;
