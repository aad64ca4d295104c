// The page bundles this file too, and plays the same directives against real time.
import type { interfaces, services } from 'ask-sdk-model';
import { BUTTON_HEX, type ColorName, COLORS } from '../../lambda/game/colors';

type SetLight = interfaces.gadgetController.SetLightDirective;
type Trigger = services.gadgetController.TriggerEventType;

interface Step {
  durationMs: number;
  color: string;
  blend: boolean;
}

interface Animation {
  delayMs: number;
  steps: Step[];
  repeat: number;
}

/** An animation under way. `from` is the color that the light had when it was set off. */
interface Playing extends Animation {
  startsAt: number;
  from: string;
}

export const DARK = '000000';

export const colorNameOf = (hex: string): ColorName | undefined =>
  COLORS.find((name) => BUTTON_HEX[name] === hex);

/** An animation that is still running after this long counts as the light's lasting state. */
const SETTLE_MS = 10_000;
/** A step this long is a color held, and a shorter one is part of a blink or a pulse. */
const HELD_MS = 2000;

function mix(from: string, to: string, share: number): string {
  const channel = (hex: string, at: number): number => parseInt(hex.slice(at, at + 2), 16);
  return [0, 2, 4]
    .map((at) => Math.round(channel(from, at) + (channel(to, at) - channel(from, at)) * share))
    .map((value) => value.toString(16).padStart(2, '0').toUpperCase())
    .join('');
}

function animationOf({ parameters }: SetLight): Animation {
  const { sequence = [], repeat = 1 } = parameters?.animations?.[0] ?? {};
  const steps = sequence.map(({ durationMs, color, blend }) => ({
    durationMs,
    color: color.toUpperCase(),
    blend,
  }));
  return { delayMs: parameters?.triggerEventTimeMs ?? 0, steps, repeat };
}

function stepAt(playing: Playing, time: number): { step: Step; share: number; before: string } | undefined {
  const { steps, repeat, startsAt, from } = playing;
  const length = steps.reduce((sum, { durationMs }) => sum + durationMs, 0);
  const elapsed = time - startsAt;
  if (elapsed >= length * repeat) return undefined;
  let offset = elapsed % length;
  let before = elapsed < length ? from : (steps.at(-1)?.color ?? from);
  for (const step of steps) {
    if (offset < step.durationMs) return { step, share: offset / step.durationMs, before };
    offset -= step.durationMs;
    before = step.color;
  }
  return undefined;
}

/** One Echo Button's LED, as GadgetController drives it. Colors are six upper-case hex digits. */
export class Light {
  private playing?: Playing;
  private readonly preloaded = new Map<Trigger, Animation>();

  constructor(readonly gadgetId: string) {}

  /** Follows a directive, if it is meant for this button. */
  set(directive: SetLight, time: number): void {
    if (directive.targetGadgets?.length && !directive.targetGadgets.includes(this.gadgetId)) return;
    const trigger = directive.parameters?.triggerEvent ?? 'none';
    if (trigger === 'none') this.play(animationOf(directive), time);
    else this.preloaded.set(trigger, animationOf(directive));
  }

  trigger(trigger: 'buttonDown' | 'buttonUp', time: number): void {
    const animation = this.preloaded.get(trigger);
    if (animation?.steps.length && animation.repeat > 0) this.play(animation, time);
  }

  forgetTriggers(): void {
    this.preloaded.clear();
  }

  reset(): void {
    this.forgetTriggers();
    this.playing = undefined;
  }

  colorAt(time: number): string {
    if (!this.playing) return DARK;
    if (time < this.playing.startsAt) return this.playing.from;
    const at = stepAt(this.playing, time);
    if (!at) return DARK;
    return at.step.blend ? mix(at.before, at.step.color, at.share) : at.step.color;
  }

  /** What shows once flashes and fades are over. A lasting blink or pulse counts as its main color. */
  settledColor(time: number): string {
    const at = this.playing && stepAt(this.playing, Math.max(time, this.playing.startsAt + SETTLE_MS));
    if (!at) return DARK;
    if (at.step.durationMs >= HELD_MS) return at.step.color;
    const lit = this.playing?.steps.filter(({ color }) => color !== DARK) ?? [];
    return lit.sort((a, b) => b.durationMs - a.durationMs)[0]?.color ?? DARK;
  }

  private play(animation: Animation, time: number): void {
    this.playing = { ...animation, startsAt: time + animation.delayMs, from: this.colorAt(time) };
  }
}
