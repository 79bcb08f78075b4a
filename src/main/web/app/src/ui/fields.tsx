import type { ReactNode } from 'react';
import { now } from '../api/profile';
import { Box, Input, type InputProps, Press, Select, type SelectProps } from '../platform/controls';
import { t, word } from '../texts';
import { when } from './format';

export const Labelled = ({ label, children }: { label: string; children: ReactNode }) => (
  <Box className="field">
    <Box className="label">{label}</Box>
    {children}
  </Box>
);

export const TextField = (props: InputProps) => (
  <Labelled label={props.label}>
    <Input {...props} />
  </Labelled>
);

export const SelectField = (props: SelectProps) => (
  <Labelled label={props.label}>
    <Select {...props} />
  </Labelled>
);

interface ChipsProps<Value> {
  options: (readonly [value: Value, shown: string])[];
  value: Value;
  onChange: (value: Value) => void;
}

export const Chips = <Value extends string | number>({ options, value, onChange }: ChipsProps<Value>) => (
  <Box className="chips">
    {options.map(([each, shown]) => (
      <Press
        key={each}
        className={`chip ${each === value ? 'chosen' : ''}`}
        pressed={each === value}
        onPress={() => onChange(each)}
      >
        {shown}
      </Press>
    ))}
  </Box>
);

export const inWords = <Code extends string>(...codes: Code[]) => codes.map((code) => [code, word(code)] as const);

export const Counter = ({
  label,
  value,
  most,
  onChange,
}: {
  label: string;
  value: number;
  most: number;
  onChange: (value: number) => void;
}) => (
  <Box className="row field">
    <Box className="label grow">{label}</Box>
    <Press className="chip" label={t.common.fewer} disabled={value <= 1} onPress={() => onChange(value - 1)}>
      −
    </Press>
    <Box className="count">{value}</Box>
    <Press className="chip" label={t.common.oneMore} disabled={value >= most} onPress={() => onChange(value + 1)}>
      +
    </Press>
  </Box>
);

const SLOT_MS = 30 * 60_000;
const SLOTS = 3 * 48;

/** Each half hour of the next three days. A time that has passed is kept in the list, so that what shows is what is sent. */
export function TimeField({ label, blank, value, onChange }: Omit<SelectProps, 'options'> & { blank: string }) {
  const first = (Math.ceil(now() / SLOT_MS) + 1) * SLOT_MS;
  const slots = Array.from({ length: SLOTS }, (_, index) => new Date(first + index * SLOT_MS).toISOString());
  const times = value && !slots.includes(value) ? [value, ...slots] : slots;
  return (
    <SelectField
      label={label}
      value={value}
      onChange={onChange}
      options={[['', blank], ...times.map((at) => [at, when(at)] as const)]}
    />
  );
}
