// Where the app opens. It finishes a sign-in by link or by WeChat, and goes on to that person's home.
import { useEffect, useState } from 'react';
import { lastRole, sentenceOf } from '../api/people';
import { Box } from '../platform/controls';
import { takeReturnedLogin } from '../platform/wechat';
import { openToAll } from '../shared/Screen';
import { Brand, signInByLink, signInByWechat } from '../shared/SignIn';
import { t } from '../texts';
import { Action } from '../ui/Action';
import { startAs, usePageParameter } from '../ui/navigation';
import { Card, Fault } from '../ui/parts';

export default openToAll(function Start() {
  const link = usePageParameter('link');
  const [fault, setFault] = useState<string>();
  const goOn = () => startAs(lastRole.get() ?? 'CUSTOMER');

  useEffect(() => {
    const login = takeReturnedLogin();
    const signingIn = link ? signInByLink(link) : login && signInByWechat(login);
    Promise.resolve(signingIn).then(goOn, (error: unknown) => setFault(sentenceOf(error)));
  }, [link]);

  return (
    <Box className="content">
      <Brand />
      {fault ? (
        <Card>
          <Fault>{fault}</Fault>
          <Action onPress={goOn}>{t.common.goOn}</Action>
        </Card>
      ) : (
        <Box className="empty loading">{t.common.loading}</Box>
      )}
    </Box>
  );
});
