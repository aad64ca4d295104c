import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useId, useLayoutEffect, useRef, useState } from 'preact/hooks';

export function Problem({ text }: { text?: string }): JSX.Element | null {
  return text ? (
    <p class="notice" role="alert">
      {text}
    </p>
  ) : null;
}

/** A form that the page handles itself. */
export function Form(props: {
  onSubmit(): unknown;
  class?: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <form
      class={props.class ?? 'stack'}
      onSubmit={(event) => {
        event.preventDefault();
        props.onSubmit();
      }}
    >
      {props.children}
    </form>
  );
}

type FieldProps = Omit<JSX.InputHTMLAttributes, 'onInput'> & { label: string; onInput(value: string): void };

/** A line to type, under its label. */
export function Field({ label, onInput, ...more }: FieldProps): JSX.Element {
  return (
    <label class="labelled">
      {label}
      <input
        class="field"
        autocomplete="off"
        {...more}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </label>
  );
}

/** The first `most`, and any to `keep`. "And 1 more" would take the place of the one that it hides. */
export function firstOf<One>(all: One[], most: number, keep?: (one: One) => boolean): One[] {
  const shown = all.filter((one, index) => index < most || keep?.(one));
  return shown.length + 1 === all.length ? all : shown;
}

/** Under a list that was cut short. */
export function More({ count }: { count: number }): JSX.Element | null {
  return count > 0 ? <p class="muted">and {count} more</p> : null;
}

/** A modal panel. The browser's dialog keeps focus inside it, and Escape closes it. */
export function Sheet(props: { title: string; onClose(): void; children: ComponentChildren }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const sheet = dialog.current;
    sheet?.showModal();
    // Only a dialog that is closed, and not just removed, gives the focus back to the button that opened it.
    return () => sheet?.close();
  }, []);
  // As Escape does, so that what is inside can ask before it is lost.
  const close = (): unknown =>
    dialog.current?.dispatchEvent(new Event('cancel', { cancelable: true })) && dialog.current.close();
  return (
    <dialog ref={dialog} class="sheet" aria-labelledby={heading} onClose={props.onClose}>
      <div class="spread">
        <h2 id={heading}>{props.title}</h2>
        <button type="button" class="button small" onClick={close}>
          Close
        </button>
      </div>
      {props.children}
    </dialog>
  );
}

/** Longer than any double tap. */
const SETTLE_MS = 700;

/**
 * For what can't be undone. The first tap asks, and the answer is another button, which a double tap can't reach:
 * even if the page shifts it under the finger, it takes no tap until the tapping has paused.
 */
export function ConfirmButton(props: { label: string; ask: string; onConfirm(): unknown }): JSX.Element {
  const [stage, setStage] = useState<'closed' | 'settling' | 'ready'>('closed');
  const opener = useRef<HTMLButtonElement>(null);
  const answers = useRef<HTMLDivElement>(null);
  const timer = useRef<ReturnType<typeof setTimeout>>();
  const open = stage !== 'closed';
  useLayoutEffect(() => void (open && answers.current?.scrollIntoView({ block: 'nearest' })), [open]);

  function ask(): void {
    clearTimeout(timer.current);
    setStage('settling');
    timer.current = setTimeout(() => setStage('ready'), SETTLE_MS);
  }

  function close(): void {
    clearTimeout(timer.current);
    setStage('closed');
    opener.current?.focus({ preventScroll: true });
  }

  function confirm(): void {
    close();
    props.onConfirm();
  }

  const answer = (onClick: () => void): JSX.ButtonHTMLAttributes => ({
    type: 'button',
    'aria-disabled': stage !== 'ready',
    onClick: stage === 'ready' ? onClick : ask,
  });
  return (
    <>
      <button ref={opener} type="button" class="button small" aria-expanded={open} onClick={ask}>
        {props.label}
      </button>
      <div ref={answers} class="cluster confirm" hidden={!open}>
        <button class="button small danger" {...answer(confirm)}>
          {open && props.ask}
        </button>
        <button class="button small" {...answer(close)}>
          Cancel
        </button>
      </div>
    </>
  );
}

export function Toggle(props: { label: string; on: boolean; onChange(on: boolean): unknown }): JSX.Element {
  return (
    <label class="spread">
      {props.label}
      <input
        type="checkbox"
        role="switch"
        class="switch"
        checked={props.on}
        onChange={() => props.onChange(!props.on)}
      />
    </label>
  );
}

export type Step = [lead: string, rest: string];

/** A handout's rules. */
export function Steps({ steps }: { steps: Step[] }): JSX.Element {
  return (
    <ol class="steps">
      {steps.map(([lead, rest]) => (
        <li key={lead}>
          <strong>{lead}</strong> {rest}
        </li>
      ))}
    </ol>
  );
}

export function useTitle(title: string | undefined): void {
  useEffect(() => {
    if (title) document.title = title;
  }, [title]);
}
