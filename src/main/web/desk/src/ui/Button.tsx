import { type ReactNode, useState } from 'react';
import { sentenceOf } from '../api/baton';
import { announceFault } from './overlays';

interface Props {
  onClick: () => unknown;
  primary?: boolean;
  /** For a button that is on or off. */
  pressed?: boolean;
  disabled?: boolean;
  children: ReactNode;
}

/** A click may read something first. Further clicks are ignored meanwhile, and a failure is announced. */
export function Button({ onClick, primary, pressed, disabled, children }: Props) {
  const [busy, setBusy] = useState(false);
  async function act() {
    if (busy) return;
    setBusy(true);
    try {
      await onClick();
    } catch (error) {
      announceFault(sentenceOf(error));
    } finally {
      setBusy(false);
    }
  }
  return (
    <button
      type="button"
      className={`btn btn-sm btn-${primary || pressed ? 'primary' : 'default'}`}
      aria-pressed={pressed}
      aria-busy={busy}
      disabled={disabled}
      onClick={() => void act()}
    >
      {children}
    </button>
  );
}
