// One person's part in an errand, on the mini-program's main screens. MiniProgramIT runs these in turn.
const { startPhone } = require('./phone');

const [name, baton, storageFile, openid, detail] = process.argv.slice(2);

const JOURNEYS = {
  async order(phone) {
    await phone.tap('代取快递');
    await phone.type('取件短信', '【菜鸟驿站】您的包裹已到东门菜鸟驿站，请凭3-2-1045取件');
    await phone.tap('下单并支付 ¥3.00');
    await phone.see(/请在 \d\d:\d\d 前支付|请在 明天/);
    await paid;
  },

  async deliver(phone) {
    await phone.tap('我的');
    await phone.tap('成为骑手或司机');
    await phone.tap('直接登录');
    await phone.tap('验证登记的手机号', 'getrealtimephonenumber', { code: detail });
    await phone.see(/东门菜鸟驿站/);
    await phone.tap('抢单');
    await phone.see(/抢到了/);
    await phone.tap('任务');
    await phone.tap('取件');
    await phone.tap('扫码');
    await phone.tap('已取到 1 单');
    await phone.tap('送达');
    await phone.tap('已送达 1 单');
    await phone.see(/没有任务/);
    await phone.tap('我的');
    await phone.tap('历史订单');
    await phone.see(/已送达/);
  },

  async confirm(phone) {
    await phone.tap('已送达');
    await phone.tap('确认收货');
    await phone.tap('我已收到');
    await phone.see(/这次服务怎么样/);
  },
};

let requestPayment;
const paid = new Promise(
  (resolve) =>
    (requestPayment = ({ paySign, package: prepay }) => resolve(console.log(`PAYS ${prepay} ${paySign.length > 0}`))),
);
const phone = startPhone({
  baton,
  openid,
  storageFile,
  native: { requestPayment, scanCode: () => ({ result: '3-2-1045' }) },
});

// The app's timers would keep the process alive.
JOURNEYS[name](phone).then(
  () => process.exit(0),
  (failure) => [console.error(failure), process.exit(1)],
);
