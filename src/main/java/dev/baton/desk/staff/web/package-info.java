@NullMarked
package dev.baton.desk.staff.web;

import org.jspecify.annotations.NullMarked;
