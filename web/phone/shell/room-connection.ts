import { dequal } from 'dequal/lite';
import type { RoomView } from '../../../lambda/phone/views';
import { pageOf } from '../games/registry';
import { api, fetchOnce, randomId, type ApiError } from './api';

export interface RoomState {
  view?: RoomView;
  /** Polls are failing, and go on. */
  offline?: boolean;
  /** The room or the seat is gone, and polling has stopped. */
  ended?: ApiError;
}

const FIRST_POLL_MS = 1000;
const SLOWEST_RETRY_MS = 5000;
/** A phone that wakes on another network can leave a request hanging. */
const POLL_TIMEOUT_MS = 5000;

/** One token's line to a room: it polls while the page is visible, and sends moves. */
export class RoomConnection {
  private state: RoomState = {};
  private etag?: string;
  private timer?: ReturnType<typeof setTimeout>;
  private failures = 0;
  /** Goes up whenever the answer to a poll already under way would be out of date. */
  private era = 0;
  private unanswered?: { move: string; id: string };
  private listener?: (state: RoomState) => void;

  constructor(
    private readonly code: string,
    private readonly token?: string,
  ) {}

  /** Returns the way to stop. */
  watch(listener: (state: RoomState) => void): () => void {
    const wake = (): void => this.pollIn(0);
    this.listener = listener;
    document.addEventListener('visibilitychange', wake);
    window.addEventListener('online', wake);
    wake();
    return () => {
      this.listener = undefined;
      document.removeEventListener('visibilitychange', wake);
      window.removeEventListener('online', wake);
      wake();
    };
  }

  /** A move that got no answer keeps its id when the player sends it again, until the game moves on. */
  async move(made: object): Promise<void> {
    const move = JSON.stringify(made);
    const id = this.unanswered?.move === move ? this.unanswered.id : randomId();
    this.unanswered = { move, id };
    const call = { method: 'POST', token: this.token, body: { ...made, id } } as const;
    try {
      this.show(await api<RoomView>(`/rooms/${this.code}/moves`, call));
      this.etag = undefined;
      this.unanswered = undefined;
      this.pollIn(this.interval());
    } catch (error) {
      this.pollIn(0);
      throw error;
    }
  }

  private interval(): number {
    return pageOf(this.state.view)?.pollMs ?? FIRST_POLL_MS;
  }

  private pollIn(ms: number): void {
    clearTimeout(this.timer);
    const era = ++this.era;
    if (this.listener && !document.hidden && !this.state.ended)
      this.timer = setTimeout(() => void this.poll(era), ms);
  }

  private async poll(era: number): Promise<void> {
    const started = performance.now();
    try {
      const call = { token: this.token, etag: this.etag, timeoutMs: POLL_TIMEOUT_MS };
      const { json, etag } = await fetchOnce<RoomView>(`/rooms/${this.code}`, call);
      if (era !== this.era) return;
      this.etag = etag;
      if (json || this.failures > 0) this.show(json ?? this.state.view);
      this.pollIn(this.interval() - (performance.now() - started));
    } catch (error) {
      if (era === this.era) this.fail(error as ApiError);
    }
  }

  private show(view: RoomView | undefined): void {
    if (!dequal(view, this.state.view)) this.unanswered = undefined;
    this.failures = 0;
    this.tell({ view });
  }

  private fail(error: ApiError): void {
    this.failures += 1;
    this.tell(error.passing ? { view: this.state.view, offline: this.failures > 1 } : { ended: error });
    this.pollIn(Math.min(SLOWEST_RETRY_MS, this.failures * FIRST_POLL_MS));
  }

  private tell(state: RoomState): void {
    this.state = state;
    this.listener?.(state);
  }
}
