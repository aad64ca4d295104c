import type { RequestEnvelope, ResponseEnvelope, SessionEndedReason } from 'ask-sdk-model';
import { isDeepStrictEqual } from 'node:util';
import { colorNameOf, DARK, Light } from './buttons/light';
import { responseFaults } from './checks/response';
import * as build from './envelopes';
import { InputError, RefusedResponse } from './errors';
import type { Matcher } from './language/matcher';
import { BUTTON_COUNT } from './protocol';
import type { EchoSettings, Exchange, Locale, Reply, Screen, SessionState } from './protocol';
import { Session } from './session';
import { speechOf, type Speech } from './speech';

export type Skill = (envelope: RequestEnvelope) => Promise<ResponseEnvelope>;

/** What an Echo is connected to. */
export interface Cloud {
  skill: Skill;
  matcher: (locale: Locale) => Matcher;
  /** Whether the skill declares the Echo Button interfaces. */
  buttons: boolean;
  now: () => number;
  /** Fills a reply's `view` and `night`. It plays no part in understanding a sentence. */
  view: (userId: string, deviceId: string) => Promise<Pick<Reply, 'view' | 'night'>>;
}

const PRESS_MS = 100;
const MOST_EXCHANGES = 1000;

/** Envelopes travel as JSON, so neither side may keep the other's objects. */
const overTheWire = <T>(value: T): T => JSON.parse(JSON.stringify(value)) as T;

/** One device with four buttons, on a clock of its own that moves only when something happens on it. */
export class Echo {
  settings: EchoSettings;
  device: build.Device;
  screen?: Screen;
  readonly lights: Light[];
  private session?: Session;
  private clock: number;
  private spoken: string[] = [];
  private exchanges: Exchange[] = [];
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly name: string,
    private readonly cloud: Cloud,
    settings: Partial<EchoSettings> = {},
  ) {
    this.settings = { ...settings, screen: settings.screen ?? false, locale: settings.locale ?? 'en-US' };
    this.device = build.deviceNamed(name, this.settings);
    this.clock = cloud.now();
    this.lights = Array.from(
      { length: BUTTON_COUNT },
      (_, index) => new Light(build.gadgetId(this.deviceId, index + 1)),
    );
  }

  get userId(): string {
    return this.device.userId;
  }

  get deviceId(): string {
    return this.device.deviceId;
  }

  get state(): SessionState {
    if (!this.session) return 'closed';
    return this.session.listening ? 'listening' : 'waiting';
  }

  get hearsButtons(): boolean {
    return this.session?.handler !== undefined;
  }

  /** A change makes this another kind of device, so it ends the session. */
  configure(changes: Partial<EchoSettings>): Promise<Reply> {
    return this.act(async () => {
      const settings = { ...this.settings, ...changes };
      if (isDeepStrictEqual(settings, this.settings)) return;
      await this.endSession('USER_INITIATED');
      this.settings = settings;
      this.device = build.deviceNamed(this.name, settings);
      this.screen = undefined;
    });
  }

  say(text: string): Promise<Reply> {
    return this.act(async () => {
      const heard = this.matcher.understand(text, this.session?.hints);
      if (heard.kind === 'nothing') return;
      if (heard.kind !== 'intent' || heard.newSession) await this.endSession('USER_INITIATED');
      if (heard.kind === 'launch') await this.send(build.launchRequest());
      if (heard.kind !== 'intent') return;
      const elicited = this.session?.hints.elicited?.intent === heard.intent.name;
      await this.send(build.intentRequest(heard.intent, elicited));
    });
  }

  /** Sends any intent with any slot values, as a mishearing might. */
  intent(name: string, slots: Record<string, string> = {}): Promise<Reply> {
    return this.act(() =>
      this.send(build.intentRequest(this.matcher.intent(name, slots, this.session?.hints))),
    );
  }

  press(button: number): Promise<Reply> {
    return this.act(async () => {
      const light = this.lights[button - 1];
      if (!light) throw new InputError(`The buttons are numbered from 1 to ${BUTTON_COUNT}.`);
      const { session } = this;
      const handler = session?.handler;
      // A finger is quicker than a round trip, so the release comes before any answer to the press.
      const batches = (['down', 'up'] as const).map((action) => {
        this.clock += PRESS_MS;
        const event = build.rawEvent(light.gadgetId, action, light.colorAt(this.clock), this.clock);
        light.trigger(action === 'down' ? 'buttonDown' : 'buttonUp', this.clock);
        return handler?.record(event) ?? [];
      });
      for (const events of batches) {
        if (handler && events.length > 0 && this.session === session) {
          await this.send(build.inputHandlerRequest(handler.requestId, events));
        }
      }
    });
  }

  /** Touches the screen. Another `token` stands for a document that has since been replaced. */
  tap(args: unknown[], token?: string): Promise<Reply> {
    return this.act(async () => {
      if (!this.screen) throw new InputError('This Echo shows nothing to tap.');
      await this.send(build.userEventRequest(token ?? this.screen.token, args));
    });
  }

  /** Lets silence pass. Alexa's words are heard out first, but her sounds and breaks are part of the wait. */
  wait(seconds: number): Promise<Reply> {
    return this.act(() => Promise.resolve(), Math.round(seconds * 1000));
  }

  private get matcher(): Matcher {
    return this.cloud.matcher(this.settings.locale);
  }

  /** Runs one action at a time, with all that follows from it. */
  private act(action: () => Promise<void>, silenceMs = 0): Promise<Reply> {
    const reply = this.queue.then(async (): Promise<Reply> => {
      this.spoken = [];
      this.exchanges = [];
      await action();
      await this.passSilence(silenceMs);
      const colors = this.lights.map((light) => light.settledColor(this.clock));
      return {
        speech: this.spoken.join(' '),
        session: this.state,
        lights: colors.map((hex) => (hex === DARK ? null : (colorNameOf(hex) ?? `#${hex}`))),
        exchanges: this.exchanges,
        ...(await this.cloud.view(this.userId, this.deviceId)),
      };
    });
    this.queue = reply.catch(() => undefined);
    return reply;
  }

  private async passSilence(ms: number): Promise<void> {
    let left = ms;
    while (this.session) {
      const { session } = this;
      const { handler, silenceLeftMs } = session;
      const untilAlarm = Math.max(0, (handler?.nextAlarm ?? Infinity) - this.clock);
      const step = Math.min(untilAlarm, silenceLeftMs, left);
      this.clock += step;
      left -= step;
      session.passSilence(step);
      if (handler && step === untilAlarm) {
        const events = handler.ring();
        if (events.length > 0) await this.send(build.inputHandlerRequest(handler.requestId, events));
      } else if (step === silenceLeftMs) {
        const reprompt = session.takeReprompt();
        if (reprompt) this.speak(reprompt);
        else await this.endSession('EXCEEDED_MAX_REPROMPTS');
      } else break;
    }
    this.clock += left;
  }

  private speak({ text, wordsMs }: Speech): void {
    if (text) this.spoken.push(text);
    this.clock += wordsMs;
  }

  private async exchange(session: Session, body: build.RequestBody): Promise<Exchange> {
    const request = build.envelope(this.device, session.info, body, ++this.clock);
    const exchange = { request, response: overTheWire(await this.cloud.skill(overTheWire(request))) };
    this.exchanges.push(exchange);
    const faults = await responseFaults(exchange, { model: this.matcher.model, buttons: this.cloud.buttons });
    if (this.exchanges.length === MOST_EXCHANGES) faults.push('the skill keeps its session open without end');
    if (faults.length === 0) return exchange;
    await this.endSession('ERROR', faults.join('; '));
    throw new RefusedResponse(body.type, faults);
  }

  private async send(body: build.RequestBody): Promise<void> {
    if (!this.session && body.type !== 'Alexa.Presentation.APL.UserEvent') this.screen = undefined;
    const session = (this.session ??= new Session());
    const { request, response: answer } = await this.exchange(session, body);
    const { directives = [], outputSpeech, shouldEndSession } = answer.response;
    for (const directive of directives) {
      if (directive.type === 'GadgetController.SetLight') {
        for (const light of this.lights) light.set(directive, this.clock);
      } else if (directive.type === 'Alexa.Presentation.APL.RenderDocument') {
        const { token = '', document = {}, datasources = {} } = directive;
        this.screen = { token, document, datasources };
      } else if (directive.type === 'Alexa.Presentation.APL.ExecuteCommands') {
        if (this.screen?.token === directive.token)
          this.screen = { ...this.screen, commands: directive.commands };
      }
    }
    this.speak(speechOf(outputSpeech));
    session.follow(request, answer, this.clock, this.screen !== undefined);
    if (shouldEndSession || session.silenceLeftMs === 0) this.close();
  }

  private close(): void {
    this.session = undefined;
    for (const light of this.lights) light.forgetTriggers();
  }

  /** Alexa ends the session herself. The skill is told, but gets no say, so she puts the lights out. */
  private async endSession(reason: SessionEndedReason, fault?: string): Promise<void> {
    const { session } = this;
    if (!session) return;
    this.session = undefined;
    this.screen = undefined;
    for (const light of this.lights) light.reset();
    await this.exchange(session, build.sessionEndedRequest(reason, fault));
  }
}
