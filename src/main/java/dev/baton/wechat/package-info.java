/** WeChat Pay, and the mini-program's login and subscribe messages. Each is off until it is configured. */
@NullMarked
package dev.baton.wechat;

import org.jspecify.annotations.NullMarked;
