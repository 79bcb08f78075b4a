import { type ReactNode, useEffect, useRef, useState } from 'react';
import { sentenceOf } from '../api/people';
import { Press } from '../platform/controls';
import { Fault } from './parts';

/** Long enough to read, and gone before it can mislead. */
const FAULT_LASTS_MS = 15_000;

interface Props {
  onPress: () => unknown;
  look?: 'primary' | 'plain' | 'danger' | 'small';
  disabled?: boolean;
  /** When this changes, the last refusal no longer applies. */
  about?: unknown;
  children: ReactNode;
}

/** A button that does one thing at a time, and shows its refusal right above itself. */
export function Action({ onPress, look = 'primary', disabled, about, children }: Props) {
  const running = useRef(false);
  const [busy, setBusy] = useState(false);
  const [fault, setFault] = useState<string>();
  const subject = JSON.stringify(about);
  useEffect(() => setFault(undefined), [subject]);
  useEffect(() => {
    const timer = setTimeout(() => setFault(undefined), FAULT_LASTS_MS);
    return () => clearTimeout(timer);
  }, [fault]);

  async function run() {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    setFault(undefined);
    try {
      await onPress();
    } catch (error) {
      setFault(sentenceOf(error));
    }
    running.current = false;
    setBusy(false);
  }

  return (
    <>
      {fault && <Fault>{fault}</Fault>}
      <Press className={`button ${look} ${busy ? 'busy' : ''}`} disabled={disabled || busy} onPress={() => void run()}>
        {children}
      </Press>
    </>
  );
}
