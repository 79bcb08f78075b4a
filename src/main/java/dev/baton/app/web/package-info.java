@NullMarked
package dev.baton.app.web;

import org.jspecify.annotations.NullMarked;
