@NullMarked
package dev.baton.parties.application.process;

import org.jspecify.annotations.NullMarked;
