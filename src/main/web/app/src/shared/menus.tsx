import { hasSignedOut, linkAttempt, type Person, queries, readEverythingAgain } from '../api/people';
import { operator } from '../api/profile';
import { Box } from '../platform/controls';
import { callPhone } from '../platform/device';
import type { Role } from '../platform/wechat';
import { switchLanguage, t } from '../texts';
import { Action } from '../ui/Action';
import { startAs } from '../ui/navigation';
import { Fault, Hint, MenuItem } from '../ui/parts';
import { Sheet, useSheet } from '../ui/Sheet';

export function HelpItems({ role }: { role: Role }) {
  const { helpPhone, terms } = operator();
  const sheet = useSheet<'terms'>();
  function changeLanguage() {
    switchLanguage();
    void readEverythingAgain();
    return startAs(role);
  }
  return (
    <>
      {helpPhone && (
        <MenuItem note={helpPhone} onPress={() => callPhone(helpPhone)}>
          {t.common.callForHelp}
        </MenuItem>
      )}
      {terms && <MenuItem onPress={() => sheet.show('terms')}>{t.common.terms}</MenuItem>}
      <MenuItem onPress={changeLanguage}>{t.common.otherLanguage}</MenuItem>
      {sheet.open && (
        <Sheet title={t.common.terms} onClose={sheet.close}>
          <Box className="prose">{terms}</Box>
        </Sheet>
      )}
    </>
  );
}

export function SignOutItem({ person, warning }: { person: Person; warning?: string | false }) {
  const sheet = useSheet<'sign out'>();
  function signOut() {
    // The next user of the phone must not find this one's orders.
    ['tasks', 'self'].forEach((name) => person.kept(name).set(undefined));
    linkAttempt.set(undefined);
    hasSignedOut.set(true);
    person.session.set(undefined);
    queries.removeQueries({ queryKey: [person.role] });
  }
  const everywhere = () =>
    person.delete('/sessions/{role}/{subject}', { params: { role: person.role, subject: person.id() } }).then(signOut);
  return (
    <>
      <MenuItem onPress={() => sheet.show('sign out')}>{t.common.signOut}</MenuItem>
      {sheet.open && (
        <Sheet title={t.common.signOut} onClose={sheet.close}>
          {warning && <Fault>{warning}</Fault>}
          <Hint>{t.common.aboutSigningOut}</Hint>
          <Action look="plain" onPress={signOut}>
            {t.common.onThisPhone}
          </Action>
          <Action look="danger" onPress={everywhere}>
            {t.common.everywhere}
          </Action>
        </Sheet>
      )}
    </>
  );
}
