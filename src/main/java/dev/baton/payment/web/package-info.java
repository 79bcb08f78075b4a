@NullMarked
package dev.baton.payment.web;

import org.jspecify.annotations.NullMarked;
