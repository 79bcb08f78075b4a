@NullMarked
package dev.baton.courier.web;

import org.jspecify.annotations.NullMarked;
