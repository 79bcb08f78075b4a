import { transport } from './network';

import type * as mini from './wechat';

const ASKED = 'baton.oauth';

declare const WeixinJSBridge: { invoke(call: string, parameters: object, done: () => void): void } | undefined;

/** WeChat adds its bridge some time after the page has loaded. */
async function invoke(call: string, parameters: object) {
  if (typeof WeixinJSBridge === 'undefined')
    await new Promise((ready) => document.addEventListener('WeixinJSBridgeReady', ready));
  return new Promise<void>((done) => WeixinJSBridge?.invoke(call, parameters, done));
}

export const signsInSilently: typeof mini.signsInSilently = false;

export const isInWechat: typeof mini.isInWechat = /MicroMessenger/i.test(navigator.userAgent);

export const isInWebView: typeof mini.isInWebView = /miniProgram/i.test(navigator.userAgent);

export const askWechatForLogin: typeof mini.askWechatForLogin = (role, { officialAppId }) => {
  const state = transport.newKey().replace(/-/g, '');
  sessionStorage.setItem(ASKED, JSON.stringify({ state, role, appId: officialAppId }));
  // Only this scope gives the union id. WeChat wants the parameters in this order.
  const query = new URLSearchParams({
    appid: officialAppId ?? '',
    redirect_uri: `${location.origin}/app/`,
    response_type: 'code',
    scope: 'snsapi_userinfo',
    state,
  });
  location.assign(`https://open.weixin.qq.com/connect/oauth2/authorize?${query.toString()}#wechat_redirect`);
  return Promise.resolve(undefined);
};

// Read as the script loads, before the router rewrites the address.
let returned = new URLSearchParams(location.search);
if (returned.has('code')) history.replaceState(null, '', location.pathname);

/** A code that this tab has not asked for would sign the user in as whoever sent them the address. */
export const takeReturnedLogin: typeof mini.takeReturnedLogin = () => {
  const { state, ...login } = JSON.parse(sessionStorage.getItem(ASKED) ?? '{}') as Omit<mini.Login, 'code'> & {
    state?: string;
  };
  const code = returned.get('state') === state && returned.get('code');
  returned = new URLSearchParams();
  return code ? { ...login, code } : undefined;
};

export const payingApp: typeof mini.payingApp = ({ officialAppId }) => officialAppId ?? undefined;

export const openPayment: typeof mini.openPayment = async ({
  checkoutUrl,
  appId,
  timeStamp,
  nonceStr,
  package: prepay,
  signType,
  paySign,
}) => {
  // In place of this page, so that Back never leads to a checkout that is paid.
  if (checkoutUrl) location.replace(checkoutUrl);
  else await invoke('getBrandWCPayRequest', { appId, timeStamp, nonceStr, package: prepay, signType, paySign });
};

export const canConfirm: typeof mini.canConfirm = ({ appId }, { officialAppId }) =>
  isInWechat && appId === officialAppId;

export const confirmTransfer: typeof mini.confirmTransfer = (confirmation) =>
  invoke('requestMerchantTransfer', confirmation);

export const askToNotify: typeof mini.askToNotify = () => Promise.resolve();
