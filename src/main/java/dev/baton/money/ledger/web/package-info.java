@NullMarked
package dev.baton.money.ledger.web;

import org.jspecify.annotations.NullMarked;
