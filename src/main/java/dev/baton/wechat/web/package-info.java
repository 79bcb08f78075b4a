/** The routes that WeChat and its mini-programs call. */
@NullMarked
package dev.baton.wechat.web;

import org.jspecify.annotations.NullMarked;
