// The dialog in which anything is changed: it asks for values, sends them once, and says truly what came of it.
import { NoAnswer, Refusal, webTransport } from '@baton/client';
import { type ReactNode, useEffect, useId, useLayoutEffect, useRef, useState } from 'react';
import { sentenceOf } from '../api/baton';
import { readEverythingAgain } from '../api/queries';
import { t } from '../texts';
import { Boundary } from '../ui/Boundary';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Fault } from '../ui/Fault';
import { announce, announceFault, openDialog } from '../ui/overlays';
import { Controls } from './Controls';
import { type Fields, reasonField } from './fields';
import { type Outlook, useOutlook } from './useOutlook';
import { changedFields, FieldFault, fieldsIn, inFormsWords, valuesOf } from './values';

/** With more fields than this, a dialog has several columns. */
const LONG_FORM = 8;

/** One key serves all of a dialog's tries, so that a second click or a lost answer does nothing twice. */
export interface Attempt {
  key: string;
  answerWasLost: boolean;
  onLostAnswer: () => void;
}

export type Send<Values> = (values: Values, attempt: Attempt, changed: string[]) => Promise<Outcome>;

export interface Outcome {
  duplicate?: boolean;
  /** What to announce, in place of "Done". */
  news?: string;
  /** What follows once the dialog has closed, in place of any announcement. */
  next?: () => void;
}

export interface Question<Values> {
  title: string;
  /** What is at stake, and what the button will do. */
  about?: ReactNode[];
  evidence?: ReactNode;
  fields: Fields<Values>;
  /** The values cannot be sent until this has shown what they lead to. */
  foresee?: (
    values: Omit<NoInfer<Values>, 'reason'>,
  ) => Outlook<Send<NoInfer<Values>>> | Promise<Outlook<Send<NoInfer<Values>>>>;
  send: Send<NoInfer<Values>>;
  /** Says what a duplicate means here. */
  doneBefore?: string;
}

function explain(failure: unknown, fields: object) {
  if (failure instanceof NoAnswer) return new Error(t.common.notKnown);
  return failure instanceof Refusal && failure.code === 'REQUEST_CONFLICT'
    ? new Error(t.common.firstTryStands)
    : inFormsWords(failure, fields);
}

function newAttempt() {
  const attempt: Attempt = {
    key: webTransport.newKey(),
    answerWasLost: false,
    onLostAnswer: () => (attempt.answerWasLost = true),
  };
  return attempt;
}

function FormDialog<Values>({ question, dismiss }: { question: Question<Values>; dismiss: () => void }) {
  const { title, about = [], evidence, fields, foresee, send, doneBefore = t.common.doneBefore } = question;
  const formId = useId();
  const form = useRef<HTMLFormElement>(null);
  const [attempt] = useState(newAttempt);
  const [initial, setInitial] = useState<FormData>();
  const [typed = initial, setTyped] = useState<FormData>();
  const [phase, setPhase] = useState<'typing' | 'sending' | 'leaving'>('typing');
  const [fault, setFault] = useState<unknown>();
  const { outlook, error, settled } = useOutlook(fields, typed, foresee);
  const present = () => new FormData(form.current ?? undefined);
  const changed = () => changedFields(fields, initial ?? present(), present());
  useLayoutEffect(() => setInitial(present()), []);
  useEffect(() => void (settled && setFault(undefined)), [settled]);

  function showFault(failure: unknown) {
    const said = explain(failure, fields);
    if (!form.current) return announceFault(`${title}: ${sentenceOf(said)}`);
    setFault(said);
    setPhase('typing');
    if (said instanceof FieldFault)
      form.current
        .querySelector<HTMLElement>(`:is(input, select, textarea):is([name='${said.field}'], [name^='${said.field}.'])`)
        ?.focus();
  }

  async function submit() {
    if (phase === 'sending') return;
    if (!settled) return setFault(error ? undefined : new Error(t.common.stillCalculating));
    setFault(undefined);
    setPhase('sending');
    try {
      const { duplicate, news, next } = await (outlook?.instead?.send ?? send)(
        valuesOf(fields, present()),
        attempt,
        changed(),
      );
      if (duplicate && !attempt.answerWasLost) {
        // Under the old key, other values would be refused as a conflict.
        attempt.key = webTransport.newKey();
        throw new Error(doneBefore);
      }
      dismiss();
      if (next) next();
      else announce(news ?? t.common.done(title));
    } catch (failure) {
      showFault(failure);
    }
    readEverythingAgain();
  }

  function keepTyping() {
    setPhase('typing');
    form.current?.querySelector<HTMLElement>('input, select, textarea')?.focus();
  }
  const onEscape = () =>
    phase === 'leaving'
      ? setPhase('typing')
      : changed().length > 0 && phase === 'typing'
        ? setPhase('leaving')
        : dismiss();
  function onInput() {
    setTyped(present());
    setFault(undefined);
  }
  // A form that has just opened is not at fault for being empty.
  const shown = fault ?? (error instanceof FieldFault && typed === initial ? undefined : inFormsWords(error, fields));

  const footer =
    phase === 'leaving' ? (
      <div className="tools">
        <span role="alert">{t.common.askToDiscard}</span>
        <Button onClick={dismiss}>{t.common.discard}</Button>
        <Button primary onClick={keepTyping}>
          {t.common.keepTyping}
        </Button>
      </div>
    ) : (
      <>
        {shown != null && <Fault error={shown} />}
        <div className="tools">
          <Button onClick={dismiss}>{t.common.back}</Button>
          <button form={formId} className="btn btn-sm btn-primary" disabled={!settled} aria-busy={phase === 'sending'}>
            {phase === 'sending' ? t.common.sending : (outlook?.instead?.label ?? t.common.confirm)}
          </button>
        </div>
      </>
    );

  return (
    <Dialog title={title} wide={fieldsIn(fields).length > LONG_FORM} onEscape={onEscape} footer={footer}>
      {about.map(
        (line, index) =>
          line && (
            <p key={index} className="quiet">
              {line}
            </p>
          ),
      )}
      {evidence && <Boundary>{evidence}</Boundary>}
      {/* eslint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- Ctrl+Enter sends from any field */}
      <form
        id={formId}
        ref={form}
        noValidate
        onInput={onInput}
        onChange={onInput}
        onKeyDown={({ key, ctrlKey, metaKey }) => key === 'Enter' && (ctrlKey || metaKey) && void submit()}
        onSubmit={(event) => {
          event.preventDefault();
          void submit();
        }}
      >
        <Controls fields={fields} />
      </form>
      <div className="outlook" aria-live="polite" aria-busy={!settled}>
        {outlook?.view}
      </div>
    </Dialog>
  );
}

export const ask = <Values,>(question: Question<Values>) =>
  openDialog((dismiss) => <FormDialog question={question} dismiss={dismiss} />);

/** For the many actions that need only a reason. */
export const askForReason = (title: string, about: ReactNode[], send: Send<{ reason: string }>) =>
  ask({ title, about, fields: { reason: reasonField() }, send });
