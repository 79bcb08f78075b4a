import type { dispatch as english } from '../en/dispatch';

export const dispatch: typeof english = {
  aboutWeather: '新的报价和订单立即按它计算加价，直到您改回“正常”。已下的订单不变。',
  allCampuses: '全部校区和代驾',
  auditFound: (count) => `自检发现 ${count} 处异常，请告知管理员`,
  auditIsContent: '✓ 自检无异常',
  couriersOnline: '在线骑手和司机',
  endedToday: '已结束的只计今日',
  lastPosition: '上次定位',
  load: '手上订单',
  medianWait: '等待接单时长（中位数）',
  noOrderToday: '今天还没有订单。',
  nobodyOnline: '没有人在线。',
  ordersEachHour: '每小时订单数',
  ringIsOff: '紧急事项响铃：关',
  ringIsOn: '紧急事项响铃：开',
  ringNeedsAClick: '点一下才能响铃',
  setWeather: '设置天气',
  today: '今日',
  urgentInTitle: (count) => `(${count} 项紧急) `,
  usualWeather: '正常',
  weather: '天气',
};
