// A person's way into the apps: a one-time link, and the end of their sessions and of their WeChat link.
import { useState } from 'react';
import { renderSVG } from 'uqr';
import { baton } from '../api/baton';
import { ask } from '../form/ask';
import type { Owner } from '../money/wallets';
import { t, word } from '../texts';
import { Button } from '../ui/Button';
import { showDialog } from '../ui/Dialog';
import { joined } from '../ui/format';
import { closeDialog } from '../ui/overlays';
import { Secret } from './Secret';

function SignIn({ person: { role, id: subject, name } }: { person: Owner }) {
  const [url, setUrl] = useState<string>();
  const makeLink = async () => setUrl((await baton.post('/sign-in-links', { body: { role, subject } })).url);
  const params = { role, subject };
  const endSessions = () => baton.delete('/sessions/{role}/{subject}', { params });
  // Unlinking ends no session of someone who was never linked.
  const unlink = () => baton.delete('/wechat-links/{role}/{subject}', { params }).then(endSessions);
  const button = (label: string, effect: string, send: () => Promise<unknown>) => (
    <Button
      onClick={() => {
        closeDialog();
        ask({ title: joined(label, name), about: [effect], fields: {}, send: () => send().then(() => ({})) });
      }}
    >
      {label}
    </Button>
  );
  return url ? (
    <>
      <img
        className="qr"
        alt={t.setup.qrCode}
        src={`data:image/svg+xml,${encodeURIComponent(renderSVG(url, { border: 4 }))}`}
      />
      <Secret about={t.effects.SIGN_IN_LINK} secret={url} />
    </>
  ) : (
    <>
      <p className="quiet">{t.effects.SIGN_IN_LINK}</p>
      <p className="tools">
        {role !== 'CUSTOMER' && button(t.setup.unlinkWechat, t.effects.UNLINK_WECHAT, unlink)}
        {button(t.setup.endSessions, t.effects.END_SESSIONS, endSessions)}
        <Button primary onClick={makeLink}>
          {t.setup.makeLink}
        </Button>
      </p>
    </>
  );
}

export const showSignIn = (person: Owner) =>
  showDialog(joined(word(person.role), person.name), <SignIn person={person} />);
