import type { Schemas } from '@baton/client';
import { fieldName, inWords, language, t, word } from '../texts';
import { time, timeLike, withUnit } from '../ui/format';
import { Badge, Fact } from '../ui/labels';
import { Table } from '../ui/Table';
import { buildingName, type Dossier } from './dossier';

type Moment = Schemas['Moment'];

/** These mean nothing to a reader. */
const UNSAID = ['claimId', 'code', 'photoId', 'chargeNo'];
const CODED = ['kind', 'liable', 'cause', 'outcome'];

function factOf(name: string, value: unknown, moment: Moment, dossier: Dossier): string {
  if (typeof value === 'number') return withUnit(name, value);
  if (name === 'step') return (value as Record<typeof language, string>)[language];
  if (typeof value !== 'string') return '';
  if (name === 'courierId') return moment.courierName ?? value;
  if (name === 'appointmentAt') return timeLike(value, moment.at);
  if (name === 'buildingId') return buildingName(dossier, value);
  // What a person has typed is never translated.
  return CODED.includes(name) || moment.type === 'NO_SHOW' || moment.who.startsWith('SYSTEM:') ? word(value) : value;
}

function Happening({ moment, dossier }: { moment: Moment; dossier: Dossier }) {
  const { source, type, text, data } = moment;
  const facts = Object.entries(data).filter(
    ([name, value]) =>
      value != null && value !== false && !UNSAID.includes(name) && !(name === 'amountFen' && value === 0),
  );
  return (
    <>
      {source !== 'NOTICE' && <strong>{(source === 'EVENT' && text) || word(type)} </strong>}
      {source === 'REFUSAL' ? (
        <span className="refused">{inWords(text ?? '')} </span>
      ) : (
        source !== 'EVENT' && text && <span className="quiet">{text} </span>
      )}
      {facts.map(([name, value]) => (
        <Fact key={name} name={fieldName(name)}>
          {factOf(name, value, moment, dossier)}
        </Fact>
      ))}
    </>
  );
}

export const Timeline = ({ dossier }: { dossier: Dossier }) => (
  <Table
    rows={dossier.file.timeline.toReversed()}
    columns={[
      [t.common.time, ({ at }) => time(at), 'tight'],
      ['', ({ source }) => <Badge code={source} />, 'tight'],
      [t.orders.happened, (moment) => <Happening moment={moment} dossier={dossier} />, 'prose'],
      [t.orders.party, ({ who, whoName }) => `${word(who.split(':')[0] ?? '')} ${whoName ?? ''}`, 'tight'],
    ]}
  />
);
