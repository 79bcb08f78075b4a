@NullMarked
package dev.baton.desk.web;

import org.jspecify.annotations.NullMarked;
