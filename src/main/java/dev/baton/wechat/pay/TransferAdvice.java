package dev.baton.wechat.pay;

import dev.baton.core.Bilingual;

/** What a payee can do about a transfer that failed. WeChat's list of reasons is open, so this goes by their parts. */
final class TransferAdvice {

    private TransferAdvice() {}

    static Bilingual about(String reason) {
        if (reason.matches(".*(QUOTA|COUNT)_EXCEED|BLOCK_B2C.*")) {
            return new Bilingual(
                    "超出了微信的收款限额，请改天或分小额再提现", "It exceeds a limit of WeChat's. Withdraw less, or on another day");
        }
        if (reason.matches("REAL_NAME_CHECK_FAIL|(NAME|ID_CARD)_NOT_CORRECT")) {
            return new Bilingual(
                    "请先在微信完成实名认证，并请管理员核对登记的姓名",
                    "Verify your real name in WeChat, and have an admin check the name on the roster");
        }
        if (reason.matches("ACCOUNT_(FROZEN|NOT_EXIST)|PAYEE_ACCOUNT_ABNORMAL|OPENID_INVALID")) {
            return new Bilingual(
                    "您的微信账户无法收款，请在微信中处理，或请管理员换绑",
                    "Your WeChat account cannot receive money. Mend that in WeChat, or have an admin link another");
        }
        return reason.matches("OVERDUE_CLOSE|CANCELLED")
                ? new Bilingual(
                        "转账未获确认。请重新提现，并在 24 小时内到微信确认收款",
                        "The transfer was not confirmed. Withdraw again, and confirm it in WeChat within 24 hours")
                : new Bilingual("微信拒绝了这笔转账，请联系管理员", "WeChat refused this transfer. Ask an admin");
    }
}
