@NullMarked
package dev.baton.desk.review.web;

import org.jspecify.annotations.NullMarked;
