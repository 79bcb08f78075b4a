import { type FormEvent, Fragment, type ReactNode, useState, useTransition } from 'react';
import { Fault } from '../ui/Fault';
import type { Fields } from './fields';
import { fieldsIn, valuesOf } from './values';

export const Controls = ({ fields }: { fields: object }) =>
  fieldsIn(fields).map(([name, field]) => (
    <Fragment key={name}>
      {field.section && <h3>{field.section}</h3>}
      {field.control(name)}
    </Fragment>
  ));

interface FiltersProps<Values> {
  fields: Fields<Values>;
  onChange: (values: Values) => void;
  /** With a button, the values count when it is pressed. Without, as they are typed. */
  submit?: string;
  children?: ReactNode;
}

/** Fields that choose what a page shows. The old content stays until the new has been read. */
export function Filters<Values>({ fields, onChange, submit, children }: FiltersProps<Values>) {
  const [mistake, setMistake] = useState<unknown>();
  const [reading, whileReading] = useTransition();
  function apply(event: FormEvent<HTMLFormElement>) {
    if (event.type === 'submit') event.preventDefault();
    try {
      const values = valuesOf(fields, new FormData(event.currentTarget));
      setMistake(undefined);
      whileReading(() => onChange(values));
    } catch (error) {
      setMistake(error);
    }
  }
  return (
    <form className="filters" aria-busy={reading} onChange={submit ? undefined : apply} onSubmit={apply} noValidate>
      <Controls fields={fields} />
      {submit && <button className="btn btn-default">{submit}</button>}
      {children}
      {mistake !== undefined && <Fault error={mistake} />}
    </form>
  );
}
