@NullMarked
package dev.baton.errand.process;

import org.jspecify.annotations.NullMarked;
