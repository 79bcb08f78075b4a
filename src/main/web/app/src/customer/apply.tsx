// Applying to be a courier.
import type { Schemas } from '@baton/client';
import { useQuery } from '@tanstack/react-query';
import { useDraft } from '../api/drafts';
import { customer } from '../api/people';
import { operator } from '../api/profile';
import { Box } from '../platform/controls';
import { pageFor, Screen } from '../shared/Screen';
import { enter } from '../shared/SignIn';
import { t, word } from '../texts';
import { Action } from '../ui/Action';
import { Chips, inWords, Labelled, SelectField, TextField } from '../ui/fields';
import { textIn } from '../ui/format';
import { startAs } from '../ui/navigation';
import { Card, Hint, Loaded, MenuItem } from '../ui/parts';
import { PhotosField, uploadAll } from '../ui/photos';
import { campusAmong, useCampuses } from './parts/campus';

function ApplicationForm() {
  const campuses = useCampuses().data ?? [];
  const draft = useDraft(customer, 'application', () => ({
    kind: 'RIDER' as Schemas['CourierKind'],
    campusId: '',
    name: '',
    phone: '',
    photos: [] as string[],
  }));
  const { kind, name, phone, photos } = draft.values;
  const campusId = draft.values.campusId || (campusAmong(campuses)?.id ?? '');
  const nameLabel = t.customer.yourRealName;
  const file = () =>
    draft.send(async (key) => {
      const body = {
        kind,
        name: textIn(name, nameLabel),
        phone: textIn(phone, t.customer.phone),
        campusId: kind === 'RIDER' ? textIn(campusId, t.customer.campus) : undefined,
      };
      const photoIds = await uploadAll(photos, (call) => customer.upload('/applications/photos', call), key);
      return customer.post('/applications', { body: { ...body, photoIds }, key });
    });
  return (
    <Card>
      {operator().offersRides && (
        <Chips
          options={inWords('RIDER', 'DRIVER')}
          value={kind}
          onChange={(chosen) => draft.change({ kind: chosen })}
        />
      )}
      {kind === 'RIDER' && (
        <SelectField
          label={t.customer.campus}
          options={[['', t.customer.choose], ...campuses.map(({ id, name: shown }) => [id, shown] as const)]}
          {...draft.bind('campusId')}
          value={campusId}
        />
      )}
      <TextField label={nameLabel} maxLength={64} {...draft.bind('name')} />
      <TextField label={t.customer.phone} kind="phone" {...draft.bind('phone')} />
      <Labelled label={kind === 'RIDER' ? t.customer.studentCard : t.customer.licence}>
        <PhotosField photos={photos} most={3} onChange={(taken) => draft.change({ photos: taken })} />
      </Labelled>
      <Hint>{t.customer.aboutApplying}</Hint>
      <Action about={draft.values} onPress={file}>
        {t.customer.apply}
      </Action>
    </Card>
  );
}

function Standing({ application: { applicationNo, status, reason } }: { application: Schemas['Application'] }) {
  const begin = async () =>
    startAs(await enter(customer.post('/applications/{applicationNo}/logins', { params: { applicationNo } })));
  return (
    <Card>
      <Box className="big" role="status">
        {word(`APPLICATION_${status}`)}
      </Box>
      <Hint>{status === 'OPEN' ? t.customer.applicationIsOpen : reason}</Hint>
      {status === 'APPROVED' && <Action onPress={begin}>{t.customer.startTakingOrders}</Action>}
    </Card>
  );
}

export default pageFor(customer, function Apply() {
  const applications = useQuery(customer.query('/applications'));
  return (
    <Screen title={t.customer.becomeACourier}>
      <Loaded query={applications}>
        {({ items: [latest] }) => (
          <>
            {latest && <Standing application={latest} />}
            {(!latest || latest.status === 'REJECTED') && <ApplicationForm />}
          </>
        )}
      </Loaded>
      <Card>
        <MenuItem onPress={() => startAs('COURIER')}>{t.customer.alreadyACourier}</MenuItem>
      </Card>
    </Screen>
  );
});
