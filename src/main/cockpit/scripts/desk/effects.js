// What each button will do, said before it does it.
import { t } from './words.js';

const SEEN_BY_PARTIES = t('顾客和接单人会看到您填的理由。', 'The customer and the courier will see your reason.');
const cancels = t('订单就此取消，已付的款项全额退回。', 'The order is cancelled, and all that was paid is refunded. ') + SEEN_BY_PARTIES;

const EFFECTS = {
  CANCEL: cancels,
  DELIVER: t('记为已送达并通知顾客。您的理由代替送达凭证。', 'It counts as delivered, and the customer is told. Your reason stands for the proof.'),
  SETTLE: t('订单完成，骑手获得收入。', 'The order completes, and the rider earns.'),
  REPORT_PROBLEM: t('生成一条待处理事项；处理之前不会结算。', 'This opens a matter, and nobody is paid until it is decided.'),
  RESUME: t('订单继续，各方会收到通知。', 'The order goes on, and its parties are told.'),
  FAIL: t('订单就此结束，不能撤销。', 'This ends the order for good. ') + SEEN_BY_PARTIES,
  WRITE_OFF: t('不再追收车费，订单就此结束。', 'Nobody asks for the fare any more, and the order ends. ') + SEEN_BY_PARTIES,
  WAIT: t('订单继续等人接单，时限重新计算。', 'The order goes on waiting for a courier, with its full time again.'),
  UPHOLD: t('按下面的金额退款或赔偿，并解冻该单的收入。', 'The amounts below are paid, and the earnings from this order are released.'),
  DISMISS: t('不退款，解冻该单的收入，并通知各方。', 'Nothing is refunded. The earnings are released, and the parties are told.'),
  RECOVERED: t('仅关闭此事项。要让该骑手继续配送，请改用“改派”。', 'This only closes the matter. To let that rider deliver, use Reassign instead.'),
  REMIND: t('再次通知顾客付款。', 'The customer is asked again to pay.'),
  COVER: t('平台把这笔钱付给接单人，顾客不再欠款。', 'The platform pays the courier, and the customer owes nothing more.'),
  WAIVE: t('顾客不再欠款，接单人也得不到这笔钱。', 'The customer owes nothing more, and the courier does not get it.'),
  RESTORE: t('流程从当前状态继续，订单至少再有 15 分钟。已保留的款项随即生效。',
    'The process goes on from the present status, and an order gets at least 15 more minutes. Money that was kept is then applied.'),
  END: t('订单就此结束，不能撤销。已送达且无争议的跑腿单结算给骑手；其他订单全额退款，骑手或司机没有收入。',
    'This ends the order for good. An errand that was delivered and is not disputed pays its rider. Any other order is refunded in full, and its courier earns nothing.'),
};

export const effectOf = (name) => EFFECTS[name];
