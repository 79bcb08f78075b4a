// When an order does not go as planned.
import type { Schemas } from '@baton/client';
import { useState } from 'react';
import { useDraft } from '../../api/drafts';
import { courier, readEverythingAgain } from '../../api/people';
import { operator } from '../../api/profile';
import { Box } from '../../platform/controls';
import { callPhone } from '../../platform/device';
import { type Errand, problemKindsOf, type Ride } from '../../shared/orders';
import { t, word } from '../../texts';
import { Action } from '../../ui/Action';
import { Chips, TextField } from '../../ui/fields';
import { joined } from '../../ui/format';
import { Hint, MenuItem } from '../../ui/parts';
import { Sheet } from '../../ui/Sheet';
import { type Stage, stageOf, takeStep } from './steps';

interface Props {
  order: Errand | Ride;
  onClose: () => void;
}

function UnreachableForm({ order, onClose }: Props) {
  const draft = useDraft(courier, `unreachable.${order.orderNo}`, () => ({ storagePlace: '' }));
  return (
    <>
      <Hint>{t.courier.aboutUnreachable}</Hint>
      <TextField label={t.courier.whereItIsLeft} {...draft.bind('storagePlace')} />
      <Action
        about={draft.values}
        onPress={() =>
          draft
            .send((occasion) => takeStep(order, { name: 'UNREACHABLE', ...draft.values }, { occasion }))
            .then(onClose)
        }
      >
        {t.courier.tellTheCustomer}
      </Action>
    </>
  );
}

function ProblemForm({ order, onClose }: Props) {
  const draft = useDraft(courier, `problem.${order.orderNo}`, () => ({
    kind: 'OTHER' as Schemas['RideProblemKind'],
    note: '',
  }));
  return (
    <>
      <Chips options={problemKindsOf(order)} value={draft.values.kind} onChange={(kind) => draft.change({ kind })} />
      <TextField label={t.common.whatHappened} kind="lines" maxLength={500} {...draft.bind('note')} />
      <Action
        about={draft.values}
        onPress={() =>
          draft
            .send((occasion) => takeStep(order, { name: 'REPORT_PROBLEM', ...draft.values }, { occasion }))
            .then(onClose)
        }
      >
        {t.courier.tellADispatcher}
      </Action>
    </>
  );
}

const ReleaseForm = ({ order, onClose }: Props) => (
  <>
    <Hint>{t.courier.aboutReleasing}</Hint>
    <Action look="danger" onPress={() => takeStep(order, { name: 'RELEASE' }).then(onClose)}>
      {t.courier.yesGiveItBack}
    </Action>
  </>
);

const NoShowForm = ({ order, onClose }: Props) => (
  <>
    <Hint>{t.courier.aboutNoShow}</Hint>
    <Action look="danger" onPress={() => takeStep(order, { name: 'NO_SHOW' }).then(onClose)}>
      {t.courier.yesNoShow}
    </Action>
  </>
);

const FORMS = { UNREACHABLE: UnreachableForm, NO_SHOW: NoShowForm, REPORT_PROBLEM: ProblemForm, RELEASE: ReleaseForm };

/** In a dead spot the server's list of allowed messages is a step behind, so the phone's own stage decides. */
const AT_STAGE: Record<Stage, (keyof typeof FORMS)[]> = {
  fetch: ['REPORT_PROBLEM', 'RELEASE'],
  deliver: ['UNREACHABLE', 'REPORT_PROBLEM'],
  approach: ['REPORT_PROBLEM', 'RELEASE'],
  wait: ['NO_SHOW', 'REPORT_PROBLEM', 'RELEASE'],
  drive: ['REPORT_PROBLEM'],
  sent: [],
};

export function MoreSheet(props: Props) {
  const [name, choose] = useState<keyof typeof FORMS>();
  const Form = name && FORMS[name];
  const { helpPhone } = operator();
  return (
    <Sheet title={joined(name && word(name), props.order.orderNo)} onClose={props.onClose}>
      {Form ? (
        <Form {...props} />
      ) : (
        <>
          {AT_STAGE[stageOf(props.order)].map((each) => (
            <MenuItem key={each} onPress={() => choose(each)}>
              {word(each)}
            </MenuItem>
          ))}
          {helpPhone && (
            <MenuItem note={helpPhone} onPress={() => callPhone(helpPhone)}>
              {t.common.callForHelp}
            </MenuItem>
          )}
        </>
      )}
    </Sheet>
  );
}

/** It is answered at once or not at all, since a dispatcher decides after a few minutes. */
export function CancelRequest({ errand: { orderNo, allowedMessages } }: { errand: Errand }) {
  const answer = (name: 'CANCEL' | 'KEEP_GOING') =>
    courier
      .post('/errands/{orderNo}/messages', { params: { orderNo }, body: { name } })
      .finally(() => void readEverythingAgain());
  return (
    <Box className="waiting">
      {t.courier.customerAsksToCancel}
      {allowedMessages.includes('KEEP_GOING') && (
        <Box className="row wrap">
          <Action look="plain" onPress={() => answer('CANCEL')}>
            {t.courier.agreeToCancel}
          </Action>
          <Action onPress={() => answer('KEEP_GOING')}>{t.courier.alreadyBought}</Action>
        </Box>
      )}
    </Box>
  );
}
