import { lastRole } from '../api/people';
import type { Role } from '../platform/wechat';

import Taro from '@tarojs/taro';

type Parameters = Record<string, string>;

function addressOf(page: string, parameters: Parameters = {}) {
  const query = Object.entries(parameters).map(([name, value]) => `${name}=${encodeURIComponent(value)}`);
  return { url: `/${page}${query.length > 0 ? '?' : ''}${query.join('&')}` };
}

export const openPage = (page: string, parameters?: Parameters) => Taro.navigateTo(addressOf(page, parameters));

export const replacePage = (page: string, parameters?: Parameters) => Taro.redirectTo(addressOf(page, parameters));

const homeOf = (role: Role) =>
  ({ CUSTOMER: 'customer/home', COURIER: 'courier/pool', MERCHANT: 'merchant/orders' })[role];

export function startAs(role: Role) {
  lastRole.set(role);
  return Taro.reLaunch(addressOf(homeOf(role)));
}

/** After a reload or a message's link there is no page to go back to. */
export const goBack = (role: Role) =>
  Taro.getCurrentPages().length > 1 ? Taro.navigateBack() : replacePage(homeOf(role));

export const usePageParameter = (name: string) => decodeURIComponent(Taro.useRouter().params[name] ?? '');
