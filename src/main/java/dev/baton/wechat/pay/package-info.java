/** Payments, refunds, transfers and bills at WeChat Pay. */
@NullMarked
package dev.baton.wechat.pay;

import org.jspecify.annotations.NullMarked;
