/** The routes that WeChat and its mini-programs call. */
@NullMarked
package dev.baton.wechat.pay.web;

import org.jspecify.annotations.NullMarked;
