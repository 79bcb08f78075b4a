@NullMarked
package dev.baton.ride.fare.web;

import org.jspecify.annotations.NullMarked;
