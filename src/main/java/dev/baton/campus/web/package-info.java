@NullMarked
package dev.baton.campus.web;

import org.jspecify.annotations.NullMarked;
