// Signing in, paying and being paid.
import type { Schemas } from '@baton/client';

import Taro from '@tarojs/taro';

export type Role = 'CUSTOMER' | 'COURIER' | 'MERCHANT';
export type Login = Omit<Schemas['Login'], 'phoneCode'>;

/** Whether WeChat names its user without leaving the page. */
export const signsInSilently: boolean = true;

export const isInWechat: boolean = true;

/** Whether this is the web app, shown inside a mini-program's page. */
export const isInWebView: boolean = false;

/** Gives nothing where the browser first has to visit WeChat. */
export const askWechatForLogin: (role: Role, profile: Schemas['AppProfile']) => Promise<Login | undefined> = async (
  role,
) => ({ role, code: (await Taro.login()).code, appId: ownAppId() });

/** The login with which a browser has just come back from WeChat. */
export const takeReturnedLogin = (): Login | undefined => undefined;

const ownAppId = () => Taro.getAccountInfoSync().miniProgram.appId;

export const payingApp: (profile: Schemas['AppProfile']) => string | undefined = ownAppId;

/** Ends when the customer is back, whether or not they have paid. Only the order's status tells. */
export async function openPayment({
  checkoutUrl,
  timeStamp = '',
  nonceStr = '',
  paySign = '',
  package: prepay = '',
}: Schemas['PaymentStart']): Promise<void> {
  if (checkoutUrl) await Taro.navigateTo({ url: `/pages/checkout?url=${encodeURIComponent(checkoutUrl)}` });
  else await Taro.requestPayment({ timeStamp, nonceStr, paySign, package: prepay, signType: 'RSA' }).catch(() => {});
}

// Taro has no wrapper for this.
declare const wx: { requestMerchantTransfer(request: Schemas['Confirmation'] & { complete: () => void }): void };

export const canConfirm: (confirmation: Schemas['Confirmation'], profile: Schemas['AppProfile']) => boolean = ({
  appId,
}) => appId === ownAppId();

export const confirmTransfer = (confirmation: Schemas['Confirmation']) =>
  new Promise<void>((complete) => wx.requestMerchantTransfer({ ...confirmation, complete }));

/** A refusal is no error: the person just gets no message. */
export async function askToNotify(tmplIds: string[]): Promise<void> {
  if (tmplIds.length > 0) await Taro.requestSubscribeMessage({ tmplIds, entityIds: [] }).catch(() => {});
}
