import type { review as english } from '../en/review';

export const review: typeof english = {
  application: '入驻申请',
  charge: '追加费用',
  colourShows: '颜色表示',
  count: '数量',
  ending: (count) => `结局（共 ${count} 个开始）`,
  grab: '抢单',
  median: '中位数',
  noneEnded: (count) => `${count} 个开始，尚无结束。`,
  passagesOrder: '仍在等待的在前，其次是等待最久的，最多 200 个。',
  print: '打印',
  share: '占比',
  slow: '较慢（90% 分位）',
  step: '步骤',
  stillWaiting: '仍在等待',
  strayParcel: '包裹在前一位骑手处',
  waited: '等待',
};
