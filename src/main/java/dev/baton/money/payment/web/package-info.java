@NullMarked
package dev.baton.money.payment.web;

import org.jspecify.annotations.NullMarked;
