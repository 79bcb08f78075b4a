@NullMarked
package dev.baton.parties.application.web;

import org.jspecify.annotations.NullMarked;
