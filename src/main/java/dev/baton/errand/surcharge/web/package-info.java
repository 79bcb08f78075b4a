@NullMarked
package dev.baton.errand.surcharge.web;

import org.jspecify.annotations.NullMarked;
