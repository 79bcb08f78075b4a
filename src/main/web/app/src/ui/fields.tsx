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
  /** Several where more than one can be chosen. */
  value: Value | Value[];
  onChange: (value: Value) => void;
}

export function Chips<Value extends string | number>({ options, value, onChange }: ChipsProps<Value>) {
  const chosen = Array.isArray(value) ? value : [value];
  return (
    <Box className="chips">
      {options.map(([each, shown]) => (
        <Press
          key={each}
          className={`chip ${chosen.includes(each) ? 'chosen' : ''}`}
          pressed={chosen.includes(each)}
          onPress={() => onChange(each)}
        >
          {shown}
        </Press>
      ))}
    </Box>
  );
}

export const inWords = <Code extends string>(...codes: Code[]) => codes.map((code) => [code, word(code)] as const);

/** Shows only its plus while it is at zero. */
export const Stepper = ({
  label,
  value,
  mayShrink = true,
  mayGrow,
  onStep,
}: {
  label: string;
  value: number;
  mayShrink?: boolean;
  mayGrow: boolean;
  onStep: (more: 1 | -1) => void;
}) => (
  <Box className="stepper">
    {value > 0 && (
      <>
        <Press className="chip" label={`${t.common.fewer}: ${label}`} disabled={!mayShrink} onPress={() => onStep(-1)}>
          −
        </Press>
        <Box className="count">{value}</Box>
      </>
    )}
    <Press className="chip more" label={`${t.common.oneMore}: ${label}`} disabled={!mayGrow} onPress={() => onStep(1)}>
      +
    </Press>
  </Box>
);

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
    <Stepper
      label={label}
      value={value}
      mayShrink={value > 1}
      mayGrow={value < most}
      onStep={(more) => onChange(value + more)}
    />
  </Box>
);

const SLOT_MS = 30 * 60_000;
const SLOTS = 3 * 48;

/** Each half hour of the next three days. A time that has passed is kept in the list, so that what shows is what is sent. */
export function TimeField({
  label,
  blank,
  earliest,
  value,
  onChange,
}: Omit<SelectProps, 'options'> & { blank: string; earliest?: string | null }) {
  const first = Math.ceil(Math.max(now() + SLOT_MS, earliest ? Date.parse(earliest) : 0) / SLOT_MS) * SLOT_MS;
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
