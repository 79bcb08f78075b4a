@NullMarked
package dev.baton.grab.process;

import org.jspecify.annotations.NullMarked;
