import { lastRole } from '../api/people';
import type { Role } from '../platform/wechat';

import Taro from '@tarojs/taro';

const addressOf = (page: string, orderNo?: string) => ({
  url: `/${page}${orderNo ? `?orderNo=${encodeURIComponent(orderNo)}` : ''}`,
});

export const openPage = (page: string, orderNo?: string) => Taro.navigateTo(addressOf(page, orderNo));

export const replacePage = (page: string, orderNo?: string) => Taro.redirectTo(addressOf(page, orderNo));

export const homeOf = (role: Role) => (role === 'COURIER' ? 'courier/pool' : 'customer/home');

export function startAs(role: Role) {
  lastRole.set(role);
  return Taro.reLaunch(addressOf(homeOf(role)));
}

/** After a reload or a message's link there is no page to go back to. */
export const goBack = (role: Role) =>
  Taro.getCurrentPages().length > 1 ? Taro.navigateBack() : replacePage(homeOf(role));

export const usePageParameter = (name: string) => decodeURIComponent(Taro.useRouter().params[name] ?? '');
