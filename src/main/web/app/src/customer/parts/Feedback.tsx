// Rating an order that has ended, and complaining about it.
import type { Schemas } from '@baton/client';
import { useQuery } from '@tanstack/react-query';
import { useDraft } from '../../api/drafts';
import { customer } from '../../api/people';
import { Box, Press } from '../../platform/controls';
import type { Errand, Ride } from '../../shared/orders';
import { t, word } from '../../texts';
import { Action } from '../../ui/Action';
import { Chips, inWords, TextField } from '../../ui/fields';
import { joined, textIn } from '../../ui/format';
import { Card, Line, MenuItem, Tag } from '../../ui/parts';
import { PhotosField, uploadAll } from '../../ui/photos';
import { Sheet, useSheet } from '../../ui/Sheet';

const STARS = [1, 2, 3, 4, 5];

function RatingForm({ orderNo }: { orderNo: string }) {
  const draft = useDraft(customer, `rating.${orderNo}`, () => ({ stars: 0, note: '' }));
  const { stars } = draft.values;
  return (
    <>
      <Box className="row">
        {STARS.map((count) => (
          <Press
            key={count}
            className={`star ${count <= stars ? 'lit' : ''}`}
            label={t.customer.stars(count)}
            pressed={count === stars}
            onPress={() => draft.change({ stars: count })}
          >
            ★
          </Press>
        ))}
      </Box>
      {stars > 0 && (
        <TextField label={t.customer.note} placeholder={t.customer.noteIsPrivate} {...draft.bind('note')} />
      )}
      {stars > 0 && (
        <Action
          about={draft.values}
          onPress={() =>
            draft.send((key) =>
              customer.post('/orders/{orderNo}/ratings', { params: { orderNo }, body: draft.values, key }),
            )
          }
        >
          {t.customer.sendTheRating}
        </Action>
      )}
    </>
  );
}

function ComplaintSheet({ order, onClose }: { order: Errand | Ride; onClose: () => void }) {
  const params = { orderNo: order.orderNo };
  const draft = useDraft(customer, `complaint.${order.orderNo}`, () => ({
    kind: 'OTHER' as Schemas['ComplaintKind'],
    note: '',
    photos: [] as string[],
  }));
  const { kind, note, photos } = draft.values;
  const kinds = inWords<Schemas['ComplaintKind']>(
    ...('type' in order ? (['NOT_RECEIVED', 'DAMAGED', 'WRONG_ITEM'] as const) : []),
    'LATE',
    'OVERCHARGED',
    'RUDE',
    'OTHER',
  );
  const file = () =>
    draft
      .send(async (key) => {
        const said = textIn(note, t.common.whatHappened);
        const photoIds = await uploadAll(
          photos,
          (call) => customer.upload('/orders/{orderNo}/photos', { params, ...call }),
          key,
        );
        return customer.post('/orders/{orderNo}/complaints', { params, body: { kind, note: said, photoIds }, key });
      })
      .then(onClose);
  return (
    <Sheet title={t.customer.complain} onClose={onClose}>
      <Chips options={kinds} value={kind} onChange={(chosen) => draft.change({ kind: chosen })} />
      <TextField label={t.common.whatHappened} kind="lines" maxLength={500} {...draft.bind('note')} />
      <PhotosField photos={photos} most={3} onChange={(taken) => draft.change({ photos: taken })} />
      <Action about={draft.values} onPress={file}>
        {t.customer.sendTheComplaint}
      </Action>
    </Sheet>
  );
}

export function Feedback({ order }: { order: Errand | Ride }) {
  const { orderNo } = order;
  const ratings = useQuery({ ...customer.query('/orders/{orderNo}/ratings', { orderNo }), refetchInterval: false }).data
    ?.items;
  const complaints = useQuery(customer.query('/orders/{orderNo}/complaints', { orderNo })).data?.items ?? [];
  const sheet = useSheet<'complain'>();
  const isCompleted = order.status === 'COMPLETED';
  // An order that nobody has taken was refunded in full.
  if (!order.stages.some(({ status }) => status === 'ACCEPTED' || status === 'AWAIT_CAR')) return null;
  return (
    <Card title={isCompleted ? t.customer.howWasIt : undefined}>
      {isCompleted &&
        ratings &&
        (ratings[0] ? (
          <Box className="star lit">{'★'.repeat(ratings[0].stars)}</Box>
        ) : (
          <RatingForm orderNo={orderNo} />
        ))}
      {complaints.map(({ complaintNo, kind, status }) => (
        <Line key={complaintNo} name={joined(t.customer.complaint, word(kind))}>
          <Tag tone="warm">{word(`COMPLAINT_${status}`)}</Tag>
        </Line>
      ))}
      {!complaints.some(({ status }) => status === 'OPEN') && (
        <MenuItem onPress={() => sheet.show('complain')}>{t.customer.complain}</MenuItem>
      )}
      {sheet.open && <ComplaintSheet order={order} onClose={sheet.close} />}
    </Card>
  );
}
