import { memo } from 'react';
import { useSession } from '../api/queries';
import { t } from '../texts';
import { Button } from '../ui/Button';
import { joined } from '../ui/format';
import { Age, Badge, OrderLink } from '../ui/labels';
import { Table } from '../ui/Table';
import { remediesFor } from './remedies';
import { briefOf, keyOfMatter, type Matter, proposalOf, storyOf } from './story';

const badgeOf = ({ kind, causes }: Matter) => (kind === 'ORDER_PROBLEM' && causes.join() === 'LATE' ? 'LATE' : kind);

const Story = ({ matter }: { matter: Matter }) => (
  <>
    {joined(storyOf(matter), !matter.order && matter.campusName)}
    {matter.proposal && <strong className="line">{proposalOf(matter)}</strong>}
    {matter.takenBy && <strong className="line">{t.matters.takenBy(matter.takenBy)}</strong>}
    {matter.order && <small className="quiet line">{briefOf(matter)}</small>}
  </>
);

/** What needs a person, each with what can be done about it. */
export const MattersTable = memo(function MattersTable({
  matters,
  campusId,
}: {
  matters: Matter[];
  campusId?: string;
}) {
  const { isAdmin } = useSession();
  const buttons = (matter: Matter) =>
    matter.decidedBy === 'ADMIN' && !isAdmin ? (
      <span className="quiet">{t.matters.forAnAdmin}</span>
    ) : (
      remediesFor(matter, campusId).map(({ label, open }) => (
        <Button key={label} onClick={open}>
          {label}
        </Button>
      ))
    );
  return (
    <Table
      rows={matters}
      keyOf={keyOfMatter}
      empty={t.matters.noMatters}
      columns={[
        [t.matters.matter, (matter) => <Badge code={badgeOf(matter)} />, 'tight'],
        [t.matters.waiting, ({ since }) => <Age since={since} />, 'tight'],
        [t.common.number, ({ orderNo, label }) => (orderNo ? <OrderLink orderNo={orderNo} /> : label)],
        [t.matters.whatHappened, (matter) => <Story matter={matter} />, 'prose'],
        ['', buttons, 'actions'],
      ]}
    />
  );
});
