/** How orders have passed through the diagrams. */
@NullMarked
package dev.baton.desk.review;

import org.jspecify.annotations.NullMarked;
