import { useEffect, useRef, useState } from 'preact/hooks';
import { pause, type ApiError } from './api';
import { controlInUse, showBeside } from './refusal';

export interface Action {
  busy: boolean;
  /** A refusal that has no control to stand beside. Any other is shown beside the control that caused it. */
  problem?: string;
  /** The `error` code of the refusal now on show. A request that got no answer has none. */
  refused?: string;
  /**
   * Says whether the work succeeded. Call it straight from the control's handler. It waits its turn behind
   * other controls' work, and a second tap on a control whose work is unfinished does nothing.
   */
  run(work: () => Promise<unknown>): Promise<boolean>;
  dismiss(): void;
}

const RECHECK_MS = 1000;
/** How long a refusal outlasts its control, once the game has moved on. */
const LINGER_MS = 6000;

export function useAction(): Action {
  const line = useRef({ last: Promise.resolve(), controls: new Set<Element | undefined>() }).current;
  const shown = useRef<{ notice?: Element; control?: Element }>();
  const [busy, setBusy] = useState(false);
  const [told, setTold] = useState<Pick<Action, 'problem' | 'refused'>>();

  function dismiss(): void {
    shown.current?.notice?.remove();
    shown.current = undefined;
    setTold(undefined);
  }
  useEffect(() => dismiss, []);
  useEffect(() => {
    const mine = shown.current;
    if (mine?.control?.isConnected === false)
      setTimeout(() => shown.current === mine && dismiss(), LINGER_MS);
  });

  /** Shows the failure, and takes it back if the work proves to have landed after all. */
  async function failed({ message, code, landed }: ApiError, control?: Element): Promise<boolean> {
    dismiss();
    const mine = { control, notice: control && showBeside(control, message) };
    shown.current = mine;
    setTold({ problem: mine.notice ? undefined : message, refused: code });
    while (landed && shown.current === mine) {
      const answer = await landed().catch(() => pause(RECHECK_MS));
      if (answer === undefined) continue;
      if (answer && shown.current === mine) dismiss();
      return answer;
    }
    return false;
  }

  async function run(work: () => Promise<unknown>): Promise<boolean> {
    const control = controlInUse();
    if (line.controls.has(control)) return false;
    line.controls.add(control);
    dismiss();
    setBusy(true);
    const done = line.last.then(work).finally(() => {
      line.controls.delete(control);
      setBusy(line.controls.size > 0);
    });
    const outcome = done.then(
      () => true,
      (error: ApiError) => failed(error, control),
    );
    line.last = done.then(
      () => undefined,
      () => undefined,
    );
    return outcome;
  }

  return { busy, ...told, run, dismiss };
}
