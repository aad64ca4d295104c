import { dequal } from 'dequal/lite';
import type { ViewMessage } from '../../../lambda/phone/live/protocol';
import type { RoomView } from '../../../lambda/phone/views';
import { pageOf } from '../games/registry';
import { fetchOnce, fetchSurely, noteServerTime, randomId, serverTime, type ApiError } from './api';
import { RoomSocket } from './room-socket';

export interface RoomState {
  view?: RoomView;
  /** There is no socket, and polls are failing. Both are tried again. */
  offline?: boolean;
  /** The room or the seat is gone, and watching has stopped. */
  ended?: ApiError;
}

const FIRST_POLL_MS = 1000;
const SLOWEST_RETRY_MS = 5000;
/** A phone that wakes on another network can leave a request hanging. */
const POLL_TIMEOUT_MS = 5000;
/** The push for a clock that has run out is due within a second. */
const OVERDUE_MS = 2000;

/** One token's line to a room. Views come by socket, or by polling while there is none; moves go by HTTP. */
export class RoomConnection {
  private state: RoomState = {};
  private etag?: string;
  /** The stamp of the newest change shown, and when by this page's clock the view was last replaced. */
  private changedAt = 0;
  private shownAt = -1;
  private socket?: RoomSocket;
  private timer?: ReturnType<typeof setTimeout>;
  private alarm?: ReturnType<typeof setTimeout>;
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
    const socket = new RoomSocket(this.code, this.token, {
      tag: () => this.etag,
      receive: (message, askedAt) => this.receive(message, askedAt),
      changed: () => this.pollIn(0),
      refused: (error) => this.fail(error),
    });
    const wake = (): void => this.catchUp();
    this.socket = socket;
    this.listener = listener;
    document.addEventListener('visibilitychange', wake);
    for (const event of ['online', 'offline']) window.addEventListener(event, wake);
    wake();
    return () => {
      this.listener = undefined;
      document.removeEventListener('visibilitychange', wake);
      for (const event of ['online', 'offline']) window.removeEventListener(event, wake);
      clearTimeout(this.alarm);
      socket.stop();
      wake();
    };
  }

  /** A move that got no answer keeps its id when the player sends it again, until the game moves on. */
  async move(made: object): Promise<void> {
    const move = JSON.stringify(made);
    const id = this.unanswered?.move === move ? this.unanswered.id : randomId();
    this.unanswered = { move, id };
    const call = { method: 'POST', token: this.token, body: { ...made, id } } as const;
    const askedAt = performance.now();
    try {
      const { json, etag, changedAt } = await fetchSurely<RoomView>(`/rooms/${this.code}/moves`, call);
      this.unanswered = undefined;
      if (!this.offer(json, etag, changedAt, askedAt)) this.catchUp();
    } catch (error) {
      this.catchUp();
      throw error;
    }
  }

  private catchUp(): void {
    this.socket?.check();
    this.pollIn(0);
  }

  private receive({ view, tag, at, now }: ViewMessage, askedAt = -Infinity): boolean {
    noteServerTime(now);
    if (view) return this.offer(view, tag, at, askedAt);
    if (tag !== this.etag) void this.poll(++this.era);
    return true;
  }

  /**
   * Shows a view unless it may be older than the one on show. A stamp settles that. Without one, the view is
   * the newer only if nothing has come since it was asked for. False when there is no telling.
   */
  private offer(view: RoomView | undefined, etag: string | undefined, at: number, askedAt: number): boolean {
    if (at === 0 && this.shownAt > askedAt) return etag === this.etag;
    if (at !== 0 && at < this.changedAt) return true;
    this.changedAt = Math.max(at, this.changedAt);
    this.show(view, etag);
    this.pollIn(this.interval());
    return true;
  }

  private interval(): number {
    return pageOf(this.state.view)?.pollMs ?? FIRST_POLL_MS;
  }

  private pollIn(ms: number): void {
    clearTimeout(this.timer);
    const era = ++this.era;
    if (this.socket?.live && this.state.view) {
      if (this.state.offline) this.show(this.state.view, this.etag);
    } else if (this.listener && !document.hidden && !this.state.ended) {
      this.timer = setTimeout(() => void this.poll(era), ms);
    }
  }

  private async poll(era: number): Promise<void> {
    const started = performance.now();
    try {
      const call = { token: this.token, etag: this.etag, timeoutMs: POLL_TIMEOUT_MS };
      const { json, etag } = await fetchOnce<RoomView>(`/rooms/${this.code}`, call);
      if (era !== this.era) return;
      if (json || this.failures > 0) this.show(json ?? this.state.view, etag);
      this.pollIn(this.interval() - (performance.now() - started));
    } catch (error) {
      if (era === this.era) this.fail(error as ApiError);
    }
  }

  private show(view: RoomView | undefined, etag: string | undefined): void {
    if (this.state.ended) return;
    const isNew = !dequal(view, this.state.view);
    if (isNew) {
      this.unanswered = undefined;
      this.shownAt = performance.now();
      this.expectChange(view);
    }
    this.etag = etag;
    this.failures = 0;
    if (isNew || this.state.offline) this.tell({ view });
  }

  /** A dead socket or a lost reminder would otherwise leave a timer at 0:00 until the next ping. */
  private expectChange(view?: RoomView & { endsAt?: number }): void {
    clearTimeout(this.alarm);
    if (view?.endsAt && !view.over)
      this.alarm = setTimeout(() => this.socket?.check(), view.endsAt + OVERDUE_MS - serverTime());
  }

  private fail(error: ApiError): void {
    this.failures += 1;
    if (!error.passing) this.socket?.stop();
    this.tell(error.passing ? { view: this.state.view, offline: this.failures > 1 } : { ended: error });
    this.pollIn(Math.min(SLOWEST_RETRY_MS, this.failures * FIRST_POLL_MS));
  }

  private tell(state: RoomState): void {
    this.state = state;
    this.listener?.(state);
  }
}
