@NullMarked
package dev.baton.parties.courier.web;

import org.jspecify.annotations.NullMarked;
