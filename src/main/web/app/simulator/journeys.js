// One person's part in an order, on the mini-program's main screens. MiniProgramIT runs these in turn.
const { startPhone } = require('./phone');

const [name, baton, storageFile, openid, detail] = process.argv.slice(2);

async function signInAsACourier(phone) {
  await phone.tap('我的');
  await phone.tap('成为骑手或司机');
  await phone.tap('直接登录');
  await phone.tap('验证登记的手机号', 'getrealtimephonenumber', { code: detail });
}

const JOURNEYS = {
  async order(phone) {
    await phone.tap('代取快递');
    await phone.type('取件短信', '【菜鸟驿站】您的包裹已到东门菜鸟驿站，请凭3-2-1045取件');
    await phone.tap('下单并支付 ¥3.00');
    await phone.see(/请在 \d\d:\d\d 前支付|请在 明天/);
    await paid;
  },

  async deliver(phone) {
    await signInAsACourier(phone);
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

  async orderAMeal(phone) {
    await phone.tap('外卖');
    await phone.tap(detail);
    await phone.tapBeside('牛肉面', '+');
    await phone.tap('大份');
    await phone.tap('加入购物车 · ¥14.00');
    await phone.tap('去结算');
    await phone.tap('下单并支付 ¥17.00');
    await paid;
  },

  async cook(phone) {
    await phone.tap('我的');
    await phone.tap('我是商家');
    await phone.tap('验证登记的手机号', 'getrealtimephonenumber', { code: detail });
    await phone.see(/#1[^]*大份/);
    await phone.tap('接单');
    await phone.tap('已出餐');
    await phone.see(/等骑手来取/);
    await phone.tap('菜单');
    await phone.tap('设为售完');
    await phone.see(/恢复售卖/);
    await phone.tap('店铺');
    await phone.see(/今日营业额 · 1 单/);
  },

  async hail(phone) {
    await phone.tap('代驾');
    await phone.tap('上车点');
    await phone.type('当前位置的名称', '饭店门口');
    await phone.tap('使用当前位置');
    await phone.see(/上车点\s*饭店门口/);
    await phone.tap('目的地');
    await phone.tap('在地图上选');
    await phone.type('手机号', '13800005679');
    await phone.see(/预估车费/);
    await phone.tap('呼叫司机');
    await phone.see(/正在找司机/);
  },

  async drive(phone) {
    await signInAsACourier(phone);
    await phone.see(/车费约/);
    await phone.tap('抢单');
    await phone.tap('我已到达');
    await phone.see(/已等候/);
    await phone.tap('开始行程');
    await phone.tap('结束行程');
    await phone.type('里程（公里）', '１２．３');
    await phone.tap('结束并计费');
    await phone.see(/里程费/);
  },

  async payTheFare(phone) {
    await phone.tap('待付车费');
    await phone.see(/起步价/);
    await phone.tap('支付 ¥51.00');
    await paid;
  },

  async signOut(phone) {
    await phone.tap('我的');
    await phone.tap('退出登录');
    await phone.tap('退出这部手机');
    await phone.see(/微信登录/);
  },

  async staySignedOut(phone) {
    await phone.tap('微信登录');
    await phone.see(/代取快递/);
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
const [longitude, latitude] = process.env.POSITION.split(',').map(Number);
const phone = startPhone({
  baton,
  openid,
  storageFile,
  native: {
    requestPayment,
    scanCode: () => ({ result: '3-2-1045' }),
    getLocation: () => ({ longitude, latitude }),
    chooseLocation: () => ({ longitude, latitude: latitude + 0.1, address: '示例路 88 号', name: '小区南门' }),
  },
});

// The app's timers would keep the process alive.
JOURNEYS[name](phone).then(
  () => process.exit(0),
  (failure) => [console.error(failure), process.exit(1)],
);
