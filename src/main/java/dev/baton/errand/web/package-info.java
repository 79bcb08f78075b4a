@NullMarked
package dev.baton.errand.web;

import org.jspecify.annotations.NullMarked;
