import { Refusal, type Schemas } from '@baton/client';
import { useCallback, useEffect, useState } from 'react';
import {
  anyone,
  courier,
  customer,
  hasSignedOut,
  lastRole,
  linkAttempt,
  merchant,
  type Person,
  sentenceOf,
} from '../api/people';
import { operator } from '../api/profile';
import { Box, PhoneButton, Picture } from '../platform/controls';
import { transport } from '../platform/network';
import { askWechatForLogin, isInWechat, isInWebView, signsInSilently } from '../platform/wechat';
import { t } from '../texts';
import { Action } from '../ui/Action';
import { TextField } from '../ui/fields';
import { textIn } from '../ui/format';
import { startAs } from '../ui/navigation';
import { Card, Fault, Hint, MenuItem } from '../ui/parts';
import { HelpItems } from './menus';

const PEOPLE = [customer, courier, merchant];

export async function enter(login: Promise<Schemas['Session']>) {
  const session = await login;
  const person = PEOPLE.find(({ role }) => role === session.role) ?? customer;
  person.session.set(session);
  lastRole.set(person.role);
  hasSignedOut.set(undefined);
  return person.role;
}

export function signInByLink(link: string) {
  if (!linkAttempt.get()) linkAttempt.set(transport.newKey());
  return enter(
    anyone.post('/logins/link', { body: { code: link.split('link=').pop() ?? '', attempt: linkAttempt.get() } }),
  );
}

// WeChat's code works once, so a lost answer needs a new one.
export const signInByWechat = (body: Schemas['Login']) => enter(anyone.post('/logins/wechat', { body, retries: 0 }));

export const Brand = () => {
  const { logo, name } = operator();
  return (
    <Box className="brand-mark">
      {logo ? <Picture className="logo" src={logo} label={name} /> : <Box className="logo letter">{[...name][0]}</Box>}
      <Box className="big">{name}</Box>
    </Box>
  );
};

export function SignIn({ person: { role } }: { person: Person }) {
  const [link, setLink] = useState('');
  const [needsPhone, setNeedsPhone] = useState(false);
  const [fault, setFault] = useState<string>();
  const hasWechat = signsInSilently || (isInWechat && operator().officialAppId !== null);

  const withWechat = useCallback(
    async (phoneCode?: string) => {
      const login = await askWechatForLogin(role, operator());
      if (!login) return;
      await signInByWechat({ ...login, phoneCode }).catch((error: unknown) => {
        if (!(error instanceof Refusal && error.errors[0]?.field === 'phoneCode')) throw error;
        setNeedsPhone(true);
      });
    },
    [role],
  );
  const showFault = (error: unknown) => setFault(sentenceOf(error));
  useEffect(() => void (signsInSilently && !hasSignedOut.get() && withWechat().catch(showFault)), [withWechat]);

  // The cashier's page has led here, and the session is outside.
  if (isInWebView) return <Box className="empty">{t.common.returnToMiniProgram}</Box>;

  const titles = { CUSTOMER: t.common.signIn, COURIER: t.common.courierSignIn, MERCHANT: t.common.merchantSignIn };
  const ways = { CUSTOMER: t.common.iAmACustomer, COURIER: t.common.iAmACourier, MERCHANT: t.common.iAmAMerchant };
  return (
    <Box className="content">
      <Brand />
      <Card title={titles[role]}>
        {fault && <Fault>{fault}</Fault>}
        {needsPhone && (
          <PhoneButton onCode={(code) => void withWechat(code).catch(showFault)}>{t.common.verifyPhone}</PhoneButton>
        )}
        {hasWechat && !needsPhone && <Action onPress={withWechat}>{t.common.withWechat}</Action>}
        {!hasWechat && operator().officialAppId && <Hint>{t.common.openInWechat}</Hint>}
        <TextField
          label={t.common.signInLink}
          placeholder={t.common.pasteTheLink}
          value={link}
          onChange={setLink}
          maxLength={400}
        />
        <Action
          look={hasWechat ? 'plain' : 'primary'}
          about={link}
          onPress={async () => startAs(await signInByLink(textIn(link, t.common.signInLink)))}
        >
          {t.common.withALink}
        </Action>
      </Card>
      <Card>
        {PEOPLE.filter((other) => other.role !== role).map((other) => (
          <MenuItem key={other.role} onPress={() => startAs(other.role)}>
            {ways[other.role]}
          </MenuItem>
        ))}
        <HelpItems role={role} />
      </Card>
    </Box>
  );
}
