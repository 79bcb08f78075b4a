@NullMarked
package dev.baton.ledger.web;

import org.jspecify.annotations.NullMarked;
