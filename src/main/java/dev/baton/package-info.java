/** Packages are features. Each imports only the rows below its own in docs/architecture.md. */
@NullMarked
package dev.baton;

import org.jspecify.annotations.NullMarked;
