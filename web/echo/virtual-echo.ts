import type { EchoStatus, Exchange, Reply } from '../../simulator/protocol';
import { speechOf } from '../../simulator/speech';
import { ButtonLights } from './button-lights';
import { DEVICES, loadPreferences, type Preferences, savePreferences } from './preferences';
import { isSpeaking, listen, speak, stopSpeaking } from './voice';

export interface Line {
  id: number;
  from: 'you' | 'alexa' | 'note' | 'fault';
  text: string;
}

export interface PageState {
  preferences: Preferences;
  status?: EchoStatus;
  lines: Line[];
  exchanges: Exchange[];
  /** Whether a request is on its way. */
  busy: boolean;
  /** Whether the browser's microphone is open. */
  recording: boolean;
}

const MOST_LINES = 300;
const MOST_EXCHANGES = 100;
const TICK_SECONDS = 1;

/** The page's state, and everything that a player can do to it. */
export class VirtualEcho {
  readonly lights = new ButtonLights();
  state: PageState;
  private queue = Promise.resolve();
  private pending = 0;
  private lineCount = 0;
  /** When Alexa's last words will have been said, or read if she is muted. */
  private quietFrom = 0;
  private unreachable = false;

  constructor(
    readonly name: string,
    private readonly onChange: () => void,
  ) {
    this.state = {
      preferences: loadPreferences(name),
      lines: [],
      exchanges: [],
      busy: false,
      recording: false,
    };
  }

  start(): void {
    // A session left by an earlier page ends, since its transcript and lights are gone. Its game is saved.
    this.enqueue(async () => void (await this.call('POST', '/say', { text: 'exit' })));
    this.enqueue(() => this.configure());
    setInterval(() => this.tick(), TICK_SECONDS * 1000);
  }

  say(text: string): void {
    stopSpeaking();
    this.addLine('you', text);
    this.enqueue(async () => {
      // A server that has been restarted has forgotten what kind of Echo this is.
      await this.configure();
      const { exchanges, session } = await this.act('/say', { text });
      if (exchanges.length === 0 && session === 'closed') {
        this.addLine('note', 'The skill isn’t open. Start with “Alexa, open color code”.');
      }
    });
  }

  async talk(): Promise<void> {
    if (this.state.recording) return;
    stopSpeaking();
    this.update({ recording: true });
    const heard = await listen(this.state.preferences.locale).catch((error: unknown) => this.report(error));
    this.update({ recording: false });
    if (heard) this.say(heard);
  }

  press(button: number): void {
    this.lights.press(button);
    // As on a real Echo, a press that the skill is listening for cuts Alexa off.
    if (this.state.status?.hearsButtons) stopSpeaking();
    this.enqueue(async () => {
      const unheard = !this.state.status?.hearsButtons;
      await this.act('/press', { button });
      const note = 'Alexa isn’t listening for buttons. Choose Echo Buttons when you start a game.';
      if (unheard && this.state.lines.at(-1)?.text !== note) this.addLine('note', note);
    });
  }

  tap(token: string, args: unknown[]): void {
    stopSpeaking();
    this.enqueue(async () => {
      // The tap before this one may have ended the session.
      if (this.state.status?.session === 'closed') return;
      const { session } = await this.configure();
      if (session !== 'closed') return void (await this.act('/tap', { token, arguments: args }));
      this.addLine('note', 'That screen had closed, so the tap did nothing. Here is where you were.');
      await this.act('/say', { text: 'Alexa, open color code' });
    });
  }

  prefer(changes: Partial<Preferences>): void {
    this.update({ preferences: { ...this.state.preferences, ...changes } });
    savePreferences(this.name, this.state.preferences);
    if (changes.sound === false) stopSpeaking();
    if (changes.device ?? changes.locale) this.enqueue(() => this.configure());
  }

  report(error: unknown): void {
    this.addLine('fault', error instanceof Error ? error.message : String(error));
  }

  /** Real seconds pass on the Echo while buttons are in play, and otherwise only if the player wants time-outs. */
  private tick(): void {
    const { status, preferences, recording } = this.state;
    if (!status || status.session === 'closed' || this.unreachable) return;
    if (this.pending > 0 || recording || isSpeaking() || Date.now() < this.quietFrom) return;
    if (!preferences.timeOut && !(status.hearsButtons && status.session === 'waiting')) return;
    this.enqueue(async () => void (await this.act('/wait', { seconds: TICK_SECONDS })), false);
  }

  private configure(): Promise<Reply> {
    const { device, locale } = this.state.preferences;
    const settings = { screen: DEVICES[device].viewport !== undefined, locale };
    return this.act('', settings, 'PUT');
  }

  private async act(path: string, body: object, method = 'POST'): Promise<Reply> {
    const reply = await this.call<Reply>(method, path, body);
    this.follow(reply);
    return reply;
  }

  private follow(reply: Reply): void {
    const { preferences, exchanges } = this.state;
    this.lights.follow(reply);
    this.update({ exchanges: [...exchanges, ...reply.exchanges].slice(-MOST_EXCHANGES) });
    if (reply.speech) {
      this.addLine('alexa', reply.speech);
      this.quietFrom = Date.now() + speechOf({ type: 'PlainText', text: reply.speech }).wordsMs;
      if (preferences.sound) speak(reply.speech, preferences.locale);
    }
    if (reply.session === 'closed' && reply.exchanges.length > 0) {
      this.addLine('note', 'The session has ended. Open the skill again to carry on.');
    }
  }

  /** Actions reach the Echo one at a time, in the order in which the player made them. */
  private enqueue(action: () => Promise<unknown>, shown = true): void {
    this.pending++;
    if (shown) this.update({ busy: true });
    this.queue = this.queue.then(async () => {
      await action().catch((error: unknown) => this.report(error));
      const status = await this.call<EchoStatus>('GET', '').catch(() => this.state.status);
      if (status) this.lights.connect(status.gadgetIds);
      this.update({ status, busy: --this.pending > 0 });
    });
  }

  private async call<T>(method: string, path: string, body?: object): Promise<T> {
    const request = { method, headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) };
    const response = await fetch(`/sim/${encodeURIComponent(this.name)}${path}`, request).catch(
      () => undefined,
    );
    this.unreachable = !response;
    if (!response)
      throw new Error('The local server isn’t answering. Start it again, and your game will be there.');
    const json: unknown = await response.json();
    if (!response.ok) throw new Error((json as { message: string }).message);
    return json as T;
  }

  private addLine(from: Line['from'], text: string): void {
    this.update({ lines: [...this.state.lines, { id: this.lineCount++, from, text }].slice(-MOST_LINES) });
  }

  private update(changes: Partial<PageState>): void {
    this.state = { ...this.state, ...changes };
    this.onChange();
  }
}
