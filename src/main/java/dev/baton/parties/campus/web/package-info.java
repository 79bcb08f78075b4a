@NullMarked
package dev.baton.parties.campus.web;

import org.jspecify.annotations.NullMarked;
