// What each button will do, said before it does it.
import { t } from './words.js';

const SEEN_BY_PARTIES = t('顾客和接单人会看到您填的理由。', 'The customer and the courier will see your reason.');
const cancels = t('订单就此取消，款项如下分配。', 'The order is cancelled, and its money goes as shown below. ') + SEEN_BY_PARTIES;

const EFFECTS = {
  WITHDRAWAL_APPROVE: t('这笔钱立即转给户主，无法撤回。', 'The money is sent to the owner at once, and cannot be called back.'),
  WITHDRAWAL_REJECT: t('这笔钱退回户主的钱包。', "The money goes back into the owner's wallet."),
  SHIPMENT_REPORT_NOW: t('立即告诉微信这笔款项已发货，即使骑手尚未取件。顾客会收到微信的发货通知。', 'WeChat is told now that this payment has been shipped, even before the pick-up. The customer gets its message.'),
  SHIPMENT_REPORTED: t('请先在小程序后台的“发货管理”中录入。此后 Baton 不再上报这笔款项。', "Enter it in the mini-program's console first. Baton will then not report this payment."),
  CANCEL: cancels,
  KEEP_GOING: t('不同意顾客的取消申请，订单继续；顾客会收到通知，且不能再次申请。', "The customer's request is declined, and the order goes on. They are told, and cannot ask again."),
  REFER: t('该事项连同您的建议转给管理员，此后只能由管理员处理。现在不会有款项变动。', 'The task goes to the admins with your proposal, and only they can decide it. No money moves now.'),
  FORGIVE: t('顾客不再欠这笔钱，可以重新下单；接单人也得不到它。双方都会收到通知。', 'The customer owes this no more, and can order again. The courier does not get it. Both are told.'),
  ADJUSTMENT: t('立即记一笔调账，并通知户主。钱包可以因此为负。', 'A correcting entry is booked at once, and the owner is told. It can leave the wallet in debt.'),
  DELIVER: t('记为已送达并通知顾客。您的理由代替送达凭证。', 'It counts as delivered, and the customer is told. Your reason stands for the proof.'),
  SETTLE: t('订单完成，骑手获得收入。', 'The order completes, and the rider earns.'),
  REPORT_PROBLEM: t('生成一条待处理事项；处理之前该单的收入不能提现。', 'This opens a matter. Until it is decided, nothing from this order can be withdrawn.'),
  RESUME: t('订单继续，各方会收到通知。收货码如已锁定，可再试五次。', 'The order goes on, and its parties are told. A locked receipt code gets five new tries.'),
  FAIL: t('订单就此结束，不能撤销。', 'This ends the order for good. ') + SEEN_BY_PARTIES,
  WRITE_OFF: t('不再催收，订单就此结束。车费仍算乘客的欠款，补付后司机获得收入。之后可在订单页免除。', 'The order ends, and nobody chases the fare. It stays a debt, and the driver earns if it is paid. You can forgive it on the order\'s page.  ') + SEEN_BY_PARTIES,
  FINISH: t('按此里程计费，司机可接新单。', 'The trip is priced on this distance, and the driver is free again.'),
  ADJUST_FARE: t('乘客按新的金额支付，司机的收入随之改变；双方都会收到通知。', "The passenger pays the new total, and the driver's earning follows it. Both are told."),
  FARE_APPROVE: t('按司机的填报向乘客收费。', 'The passenger is asked to pay what the driver typed.'),
  FARE_ADJUST: t('按下面的数字重新计费，再向乘客收费。', 'The trip is priced again on the figures below, and the passenger is asked to pay.'),
  WAIT: t('订单继续等人接单，时限重新计算。', 'The order goes on waiting for a courier, with its full time again.'),
  UPHOLD: t('按下面的金额退款或赔偿，并解冻该单的收入；未付的取消费作废。', 'The amounts below are paid, and the earnings from this order are released. An unpaid cancellation fee is void.'),
  DISMISS: t('不退款，解冻该单的收入，并通知各方。', 'Nothing is refunded. The earnings are released, and the parties are told.'),
  RECOVERED: t('仅关闭此事项。要让该骑手继续配送，请改用“改派”。', 'This only closes the matter. To let that rider deliver, use Reassign instead.'),
  ALL_PRINTED: t('这台打印机所有结果未知的小票都记为已打印，不再出纸。', "All of this printer's unknown tickets count as printed. No paper comes out."),
  ALL_NOT_PRINTED: t('所有结果未知的小票都记为未打印，并通知商家；不再出纸。', 'All of its unknown tickets count as not printed, and the merchant is told. No paper comes out.'),
  ALL_REPRINT: t('所有结果未知的小票各补打一张，请先确认打印机已修好。已取消订单的小票不补打，仍留在这里。', "Each unknown ticket is printed again, so make sure that the printer works. A cancelled order's is not, and stays here."),
  PRINTED: t('记为已打印，不再出纸。', 'It counts as printed. No paper comes out.'),
  NOT_PRINTED: t('记为未打印，并通知商家；不再出纸。', 'It counts as not printed, and the merchant is told. No paper comes out.'),
  REPRINT: t('补打一张，标明是补打。', 'One more ticket is printed, marked as a reprint.'),
  REFUND: t('这笔付款全额退给付款人，订单不受影响。', 'This payment goes back to the payer in full. The order is not affected.'),
  KEEP: t('这笔付款归平台所有，不退款，也不算订单已支付。请先与付款人另行结清。', 'The platform keeps this payment. It is not refunded, and pays no order. Settle with the payer first.'),
  REFUNDED: t('记为已退款，Baton 不再发起。请先确认顾客已收到钱。', 'It counts as refunded, and Baton asks no more. Make sure first that the customer has the money.'),
  RETRY: t('用原单号再请求一次，不会重复付款。', 'It is asked for again under the same number, so it cannot be paid twice.'),
  PAID_OUT: t('记为已到账，这笔钱不再属于钱包。请先在支付方核实。', 'It counts as paid, and leaves the wallet for good. Check with the provider first.'),
  NOT_PAID: t('这笔钱退回户主的钱包。请先确认支付方不会再付款，否则会付两次。', "The money goes back into the owner's wallet. Make sure that the provider will never pay it, or it is paid twice."),
  REMIND: t('再次通知顾客付款。', 'The customer is asked again to pay.'),
  COVER: t('平台把这笔钱付给接单人，顾客不再欠款。', 'The platform pays the courier, and the customer owes nothing more.'),
  WAIVE: t('顾客不再欠款，接单人也得不到这笔钱。', 'The customer owes nothing more, and the courier does not get it.'),
  RESTORE: t('流程从当前状态继续，订单至少再有 15 分钟。已保留的款项随即生效。',
    'The process goes on from the present status, and an order gets at least 15 more minutes. Money that was kept is then applied.'),
  END: t('订单就此结束，不能撤销。已送达且无争议的跑腿单结算给骑手；其他订单全额退款，骑手或司机没有收入。',
    'This ends the order for good. An errand that was delivered and is not disputed pays its rider. Any other order is refunded in full, and its courier earns nothing.'),
};

/** Baton does not know what an operator's step leads to. */
export const OWN_STEP = t('这一步就此结束，之后按你们的流程图继续；如图中通向取消，订单将取消并退款。',
  'This ends the step, and your diagram decides what follows. If it leads to a cancellation, the order is cancelled and refunded.');

export const effectOf = (name) => EFFECTS[name];
