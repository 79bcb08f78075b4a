package dev.baton.print.driver;

import dev.baton.core.Bilingual;
import io.swagger.v3.oas.annotations.media.Schema;

/** Why a ticket was not printed, why its outcome is unknown, or why it counts as printed without proof. */
@Schema(name = "PrintCause")
public enum Cause {
    NO_CONNECTION("连不上打印机", "the printer cannot be reached"),
    OUT_OF_PAPER("打印机缺纸", "the printer is out of paper"),
    NOT_READY("打印机未就绪", "the printer is not ready"),
    NOT_SET_UP("打印机的设置有误", "the printer's settings are wrong"),
    TOO_LONG("小票太长，云打印不接受", "the ticket is too long for the cloud"),
    NOT_FETCHED("时限内没有打印机来取", "no printer took it in time"),
    ORDER_ENDED("订单已取消", "the order has ended"),
    PICKED_UP("骑手已取走", "the rider has the order already"),
    REPORTED("已有人确认未打出", "someone has reported so"),
    REPLACED("已安排补打", "a reprint has been ordered"),
    NO_PROOF("未按时收到出票确认", "no proof came in time"),
    CONNECTION_LOST("发送后连接中断", "the connection broke after sending"),
    PAPER_RAN_OUT("发送后打印机缺纸", "the paper ran out after sending"),
    MERCHANT_UNSURE("商家应用报告结果不明", "the merchant's app does not know"),
    BYTES_TAKEN("打印机已收到数据；它不提供出票确认", "the printer received the ticket but cannot confirm printing"),
    REFUSED_BY_CLOUD("云打印拒收这张小票", "the cloud has refused this ticket"),
    CANCELLED_IN_CLOUD("已在云打印后台取消", "it was cancelled in the cloud"),
    STILL_QUEUED("云打印称尚未打印", "the cloud has not printed it yet");

    private final Bilingual text;

    Cause(String zh, String en) {
        this.text = new Bilingual(zh, en);
    }

    public Bilingual text() {
        return text;
    }
}
