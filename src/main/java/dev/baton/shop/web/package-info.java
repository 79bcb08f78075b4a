@NullMarked
package dev.baton.shop.web;

import org.jspecify.annotations.NullMarked;
