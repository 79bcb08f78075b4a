/** What the staff have done, and how much they have paid out. */
@NullMarked
package dev.baton.desk.staff;

import org.jspecify.annotations.NullMarked;
