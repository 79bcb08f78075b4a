@NullMarked
package dev.baton.wechat.miniprogram.web;

import org.jspecify.annotations.NullMarked;
