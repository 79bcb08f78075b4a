@NullMarked
package dev.baton.access.web;

import org.jspecify.annotations.NullMarked;
