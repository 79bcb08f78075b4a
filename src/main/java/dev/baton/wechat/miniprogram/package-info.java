/** The mini-program's login and subscribe messages. */
@NullMarked
package dev.baton.wechat.miniprogram;

import org.jspecify.annotations.NullMarked;
