@NullMarked
package dev.baton.parties.access.web;

import org.jspecify.annotations.NullMarked;
