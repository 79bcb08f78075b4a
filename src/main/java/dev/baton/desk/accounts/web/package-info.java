@NullMarked
package dev.baton.desk.accounts.web;

import org.jspecify.annotations.NullMarked;
