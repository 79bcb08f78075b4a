/** The period's accounts. */
@NullMarked
package dev.baton.desk.accounts;

import org.jspecify.annotations.NullMarked;
