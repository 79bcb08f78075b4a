@NullMarked
package dev.baton.desk.golive.web;

import org.jspecify.annotations.NullMarked;
