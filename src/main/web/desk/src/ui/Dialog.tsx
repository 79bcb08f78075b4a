import { type ReactNode, useEffect, useId, useLayoutEffect, useRef } from 'react';
import { language, t } from '../texts';
import { Boundary } from './Boundary';
import { Button } from './Button';
import { closeDialog, openDialog } from './overlays';

interface Props {
  title: string;
  wide?: boolean;
  /** Called for Esc, and for a phone's Back. */
  onEscape: () => void;
  footer: ReactNode;
  children: ReactNode;
}

/** Its content scrolls, and its buttons stay in view. */
export function Dialog({ title, wide, onEscape, footer, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    dialog.current?.showModal();
    dialog.current
      ?.querySelector<HTMLElement>('form :is(input, select, textarea):not([readonly])')
      ?.focus({ preventScroll: true });
  }, []);
  useEffect(() => {
    // Browsers close a dialog at a second Esc, whatever its cancel handler says.
    function onKeyDown(event: KeyboardEvent) {
      if (event.key !== 'Escape' || event.isComposing) return;
      event.preventDefault();
      onEscape();
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [onEscape]);
  return (
    <dialog
      ref={dialog}
      className={wide ? 'desk wide' : 'desk'}
      lang={language}
      aria-labelledby={titleId}
      onCancel={(event) => {
        // A file picker that is cancelled sends this event too.
        if (event.target !== dialog.current) return;
        if (!event.cancelable) return closeDialog();
        event.preventDefault();
        onEscape();
      }}
    >
      <h2 id={titleId}>{title}</h2>
      <div className="content">
        <Boundary>{children}</Boundary>
      </div>
      <footer>{footer}</footer>
    </dialog>
  );
}

/** A dialog that only shows something. */
export function showDialog(
  title: string,
  content: ReactNode,
  { wide = false, leave: label = t.common.back, afterwards = () => {} } = {},
) {
  openDialog((dismiss) => {
    const leave = () => {
      dismiss();
      afterwards();
    };
    return (
      <Dialog
        title={title}
        wide={wide}
        onEscape={leave}
        footer={
          <div className="tools">
            <Button onClick={leave}>{label}</Button>
          </div>
        }
      >
        {content}
      </Dialog>
    );
  });
}
