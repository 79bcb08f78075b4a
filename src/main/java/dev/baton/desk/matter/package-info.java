/** What needs a person. */
@NullMarked
package dev.baton.desk.matter;

import org.jspecify.annotations.NullMarked;
