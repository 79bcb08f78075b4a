// The desk's two languages, and how it shows codes, times and money.
const STORED = 'baton.language';

export const language = localStorage.getItem(STORED) ?? (navigator.language.startsWith('zh') ? 'zh' : 'en');

export const t = (zh, en) => (language === 'zh' ? zh : en);

export function switchLanguage() {
  localStorage.setItem(STORED, t('en', 'zh'));
  location.reload();
}

const WORDS = {
  // Statuses
  CREATED: t('待支付', 'Unpaid'),
  PAID: t('待接单', 'In the pool'),
  ACCEPTED: t('待取件', 'Accepted'),
  PICKED: t('配送中', 'Picked up'),
  DELIVERED: t('已送达', 'Delivered'),
  DISPATCHING: t('找司机', 'Dispatching'),
  AWAIT_CAR: t('司机赶来', 'Driver coming'),
  IN_SERVICE: t('行程中', 'On the road'),
  AWAIT_PAYMENT: t('待付车费', 'Fare due'),
  COMPLETED: t('已完成', 'Completed'),
  CANCELLED: t('已取消', 'Cancelled'),
  FAILED: t('失败', 'Failed'),
  PENDING: t('进行中', 'Pending'),
  UNKNOWN: t('结果未知', 'Unknown'),
  CONFIRMED: t('已打印', 'Printed'),
  NOT_PRINTED: t('未打印', 'Not printed'),
  SUCCEEDED: t('已成功', 'Succeeded'),
  // What needs a person, and why
  PRINT_UNKNOWN: t('打印未知', 'Unknown print'),
  ORDER_PROBLEM: t('订单问题', 'Problem'),
  WRONG_AMOUNT: t('金额不符', 'Wrong amount'),
  RIDE_UNPAID: t('车费未付', 'Unpaid ride'),
  REFUND_UNRESOLVED: t('退款未决', 'Refund open'),
  PAYOUT_REVIEW: t('提现待审批', 'Withdrawal to approve'),
  PAYOUT_UNRESOLVED: t('提现未决', 'Payout open'),
  BILL_DIFFERENCE: t('对账差异', 'Books differ'),
  PAYMENT_MISSING_HERE: t('账单有此收款，本地没有', 'Paid there but not here'),
  PAYMENT_MISSING_THERE: t('本地有此收款，账单没有', 'Paid here but not there'),
  PAYMENT_AMOUNT_DIFFERS: t('收款金额不同', 'Paid in another amount'),
  REFUND_MISSING_HERE: t('账单有此退款，本地没有', 'Refunded there but not here'),
  REFUND_MISSING_THERE: t('本地有此退款，账单没有', 'Refunded here but not there'),
  REFUND_AMOUNT_DIFFERS: t('退款金额不同', 'Refunded in another amount'),
  OUTSIDE_THE_DAY: t('账单中这一行的日期不在账单日内', "This row's date is not the bill's day"),
  REFUND_FAILED_THERE: t('已人工确认退款，支付方却报告失败', 'Marked refunded, but the provider failed'),
  REFUND_MAYBE_TWICE: t('已人工确认退款，支付方也退了：请核对是否重复', 'Marked refunded, and the provider paid too: twice?'),
  PAYOUT_FAILED_THERE: t('已人工确认到账，支付方却报告失败', 'Marked paid out, but the provider failed'),
  PROCESS_STOPPED: t('流程已停止', 'Process stopped'),
  SUSPENDED: t('流程实例已被挂起', 'Its instance is suspended'),
  MISSING: t('流程实例已被删除', 'Its instance was deleted'),
  DUPLICATED: t('有多个流程实例', 'It has several instances'),
  AT_ODDS: t('流程位置与状态不符', 'Its instance waits at the wrong step'),
  DEFINITION_SUSPENDED: t('流程定义已被挂起', 'A process definition is suspended'),
  FAILED_JOB: t('任务失败', 'Failed job'),
  DEAD_LETTER: t('死信', 'Dead letter'),
  LATE: t('超时', 'Late'),
  LOST: t('丢失', 'Lost'),
  DAMAGED: t('损坏', 'Damaged'),
  WRONG_DETAILS: t('信息有误', 'Wrong details'),
  REFUSED: t('拒收', 'Refused'),
  OTHER: t('其他', 'Other'),
  UNPAID: t('未支付', 'Not paid'),
  NO_ANSWER: t('未得到答复', 'No answer'),
  NO_PROOF: t('未收到出票确认', 'No proof came'),
  CONNECTION_LOST: t('发送后连接中断', 'Connection broke after sending'),
  PAPER_RAN_OUT: t('发送后缺纸', 'Paper ran out after sending'),
  MERCHANT_UNSURE: t('商家不确定', 'Merchant unsure'),
  STILL_QUEUED: t('可能仍在云端排队', 'May still be queued'),
  NOBODY_CAME: t('无人接单', 'Nobody came'),
  NOT_PICKED_UP: t('未按时取件', 'Not picked up in time'),
  NOT_STARTED: t('未按时开始', 'Not started in time'),
  // Messages and outcomes
  CREATE: t('下单', 'Place'),
  PAY: t('支付', 'Pay'),
  ACCEPT: t('接单', 'Accept'),
  RELEASE: t('退回订单池', 'Release'),
  PICKUP: t('取件', 'Pick up'),
  SORT: t('分拣', 'Sort'),
  UNREACHABLE: t('联系不上', 'Unreachable'),
  DELIVER: t('送达', 'Deliver'),
  SETTLE: t('结算', 'Settle'),
  RESCHEDULE: t('改约', 'Reschedule'),
  CANCEL: t('取消订单', 'Cancel order'),
  REPORT_PROBLEM: t('报告问题', 'Report a problem'),
  REASSIGN: t('改派', 'Reassign'),
  CORRECT: t('更正', 'Correct'),
  RESEND_NOTICE: t('重发通知', 'Resend notice'),
  START: t('开始行程', 'Start'),
  FINISH: t('结束行程', 'Finish'),
  RESUME: t('继续订单', 'Resume'),
  FAIL: t('终止订单', 'End the order'),
  REFUND: t('退款', 'Refund'),
  KEEP: t('留存', 'Keep'),
  REFUNDED: t('顾客已收到', 'Customer has it'),
  RETRY: t('再次申请', 'Ask again'),
  APPROVE: t('批准', 'Approve'),
  REJECT: t('驳回', 'Reject'),
  PAID_OUT: t('已到账', 'Payee has it'),
  NOT_PAID: t('未转出，退回余额', 'Not sent: release'),
  RESTORE: t('恢复流程（管理员）', 'Restore (admin)'),
  END: t('结束订单（管理员）', 'End the order (admin)'),
  REMIND: t('提醒顾客', 'Remind'),
  WRITE_OFF: t('放弃车费', 'Write off'),
  PRINTED: t('已打出', 'It was printed'),
  REPRINT: t('补打', 'Reprint'),
  REGISTERED: t('已登记', 'Registered'),
  SENT: t('已发送', 'Sent'),
  NOT_SENT: t('未发出', 'Not sent'),
  // Money
  PAYMENT: t('收款', 'Payment'),
  EARNING: t('收入', 'Earning'),
  GOODS: t('货款', 'Goods'),
  COMMISSION: t('佣金', 'Commission'),
  REFUND_DUE: t('应退款', 'Refund due'),
  REFUND_PAID: t('已退款', 'Refund paid'),
  LIABILITY: t('承担退款', 'Liability'),
  LIABILITY_RETURNED: t('退还承担额', 'Liability returned'),
  KEPT: t('已留存', 'Kept'),
  // Sources, kinds and people
  EVENT: t('事件', 'Event'),
  REFUSAL: t('被拒', 'Refused'),
  MONEY: t('资金', 'Money'),
  DECISION: t('决定', 'Decision'),
  TICKET: t('小票', 'Ticket'),
  NOTICE: t('通知', 'Notice'),
  ERRAND: t('跑腿', 'Errand'),
  RIDE: t('代驾', 'Ride'),
  RIDER: t('骑手', 'Rider'),
  DRIVER: t('司机', 'Driver'),
  CUSTOMER: t('顾客', 'Customer'),
  COURIER: t('接单人', 'Courier'),
  MERCHANT: t('商家', 'Merchant'),
  DISPATCHER: t('调度员', 'Dispatcher'),
  ADMIN: t('管理员', 'Admin'),
  PLATFORM: t('平台', 'Platform'),
  SYSTEM: t('系统', 'System'),
  // Fields
  amountFen: t('金额', 'amount'),
  appointmentAt: t('预约时间', 'appointment'),
  buildingId: t('楼栋', 'building'),
  cause: t('原因', 'cause'),
  courierId: t('接单人', 'courier'),
  distanceMeters: t('里程（米）', 'metres'),
  kind: t('类型', 'kind'),
  liable: t('承担方', 'liable'),
  note: t('说明', 'note'),
  parcelCount: t('件数', 'parcels'),
  pickupCodeChanged: t('取件码已改', 'code changed'),
  printerId: t('打印机', 'printer'),
  reason: t('理由', 'reason'),
  reference: t('单号', 'reference'),
  storagePlace: t('暂存于', 'stored at'),
  transactionId: t('交易号', 'transaction'),
};

/** A code that has no word yet is shown as it is. */
export const word = (code) => (Object.hasOwn(WORDS, code) ? WORDS[code] : code);

export const yuan = (fen) => (fen == null ? '' : `¥${(fen / 100).toFixed(2)}`);

/** Baton writes times in the operator's zone, which is the one to show whatever the browser's is. */
export const time = (at) => (at ? `${at.slice(5, 10)} ${at.slice(11, 19)}` : '');

export function span(seconds) {
  if (seconds < 60) return t(`${Math.max(0, Math.round(seconds))} 秒`, `${Math.max(0, Math.round(seconds))} s`);
  const minutes = Math.round(seconds / 60);
  return minutes < 120 ? t(`${minutes} 分钟`, `${minutes} min`) : t(`${Math.round(minutes / 60)} 小时`, `${Math.round(minutes / 60)} h`);
}

export function age(at) {
  const seconds = (Date.now() - Date.parse(at)) / 1000;
  return seconds < 60 ? t('刚刚', 'just now') : span(seconds);
}
