/** Camunda, set up and hardened, behind an API that names none of its types. */
@NullMarked
package dev.baton.platform.engine;

import org.jspecify.annotations.NullMarked;
