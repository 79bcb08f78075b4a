import type { matters as english } from '../en/matters';

export const matters: typeof english = {
  claimed: (name) => `${name} 已认领，正在处理。确定即由您代为决定。`,
  forAnAdmin: '须由管理员处理',
  matter: '事项',
  noMatters: '没有需要人工处理的事项。',
  nothingWasDone: '没有任何变动。',
  proposal: (by, outcome, reason) => `${by} 转交，建议“${outcome}”：${reason}`,
  referred: (number) => `已转交管理员：${number}`,
  refunded: (amount) => `已退 ${amount}`,
  replay: '重发',
  retry: '重试',
  takenBy: (name) => `${name} 正在处理`,
  ticketsDecided: (count) => `已处理 ${count} 张。`,
  ticketsStay: (count) => `${count} 张小票仍留在这里。已取消订单的小票不能补打，请选“都已打出”或“都未打出”。`,
  waiting: '已等待',
  whatHappened: '情况',
};
