/** Apps, a cashier and a printer that talk to Baton from outside. The sample and the tests share them. */
@NullMarked
package dev.baton.sample.client;

import org.jspecify.annotations.NullMarked;
