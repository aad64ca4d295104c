// The parts that every screen is built from. They keep to APL 1.4 and need no imports.

/** An APL component, as JSON. */
export type Component = { type: string } & Record<string, unknown>;
type Properties = Record<string, unknown>;

/** The same night-time palette as the web pages'. */
export const THEME = {
  night: '#14123a',
  glow: '#2c2872',
  panel: '#ffffff14',
  line: '#ffffff40',
  ink: '#fffaf0',
  muted: '#c3bfee',
  accent: '#ffcb2e',
};

/** Data-binding conditions for `when`. */
export const ROUND = "${viewport.shape == 'round'}";
export const NOT_ROUND = "${viewport.shape != 'round'}";

/** A hundredth of the screen's height, or less on a screen too narrow for its height. */
export const UNIT_RESOURCES = [
  { numbers: { u: '${Math.min(viewport.height / 100, viewport.width / 160)}' } },
  { when: ROUND, numbers: { u: '${viewport.height / 100}' } },
];

/** A length in units, so that one layout fits every size: a screen has at least 160 by 100, or 100 across if round. */
export const u = (units: number): string => `\${@u*${Number(units.toFixed(2))}}`;

/**
 * Makes any text safe to show. APL reads markup, evaluates `${…}` and `#{…}`, and looks up a leading `@`,
 * even inside data. It decodes numeric entities only after all that.
 */
export function escapeText(raw: string): string {
  return raw.replace(/[&<>${}@]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Shows `content` as it is, whoever wrote it. */
export function text(content: string, size: number, more: Properties = {}): Component {
  return boundText(escapeText(content), size, more);
}

/** For our own expressions and markup. Anything of a player's that they read must have been through `escapeText`. */
export function boundText(expression: string, size: number, more: Properties = {}): Component {
  return { type: 'Text', text: expression, fontSize: u(size), color: THEME.ink, ...more };
}

const SECONDS_TO_2020 = 1_577_836_800;

/**
 * An APL expression for the seconds left until a time, by the device's own clock, since nothing can be sent to it
 * between replies. It counts from 2020, because APL draws nothing at all if a whole number is past 32 bits.
 */
export function secondsUntil(time: number): string {
  return `(${Math.floor(time / 1000) - SECONDS_TO_2020} - (utcTime / 1000 - ${SECONDS_TO_2020}))`;
}

/** For a component's `bind`: names for the values of APL expressions. Each can read those before it. */
export function bindings(expressions: Record<string, string>): { name: string; value: string }[] {
  return Object.entries(expressions).map(([name, expression]) => ({ name, value: `\${${expression}}` }));
}

export function column(items: Component[], more: Properties = {}): Component {
  return { type: 'Container', items, ...more };
}

export function row(items: Component[], more: Properties = {}): Component {
  return column(items, { direction: 'row', alignItems: 'center', ...more });
}

export const CENTERED = { alignItems: 'center', justifyContent: 'center' };
export const FILL = { width: '100%', height: '100%' };

export function panel(item: Component, more: Properties = {}): Component {
  return { type: 'Frame', backgroundColor: THEME.panel, borderRadius: u(3), item, ...more };
}

/** A tap comes back as a UserEvent with these arguments. */
export function tappable(args: unknown[], item: Component, more: Properties = {}): Component {
  return { type: 'TouchWrapper', onPress: { type: 'SendEvent', arguments: args }, item, ...more };
}

/** The look of what can be tapped: an outline while it is pressed, or has a remote control's focus. */
export const TAP_FEEDBACK = { inheritParentState: true, style: 'tap', borderWidth: u(0.6) };
export const STYLES = {
  tap: {
    values: [
      { borderColor: 'transparent' },
      { when: '${state.pressed || state.focused}', borderColor: THEME.ink },
    ],
  },
};

/** About how wide bold text is, as a multiple of its size. APL can't measure text or shrink it to fit. */
export function emsOf(words: string): number {
  const widthOf = (character: string): number => {
    if (/[ ijl.,:;!'·]/.test(character)) return 0.29;
    if (/[frt-]/.test(character)) return 0.38;
    if (/[mwMW@%]/.test(character)) return 0.92;
    if (/[A-Z&]/.test(character)) return 0.74;
    if (/\p{Emoji_Presentation}/u.test(character)) return 1.3;
    return character < '\u1100' ? 0.6 : 1;
  };
  return [...words].reduce((sum, character) => sum + widthOf(character), 0);
}

/** A tap comes back with these arguments. */
export interface ScreenButton {
  label: string;
  args: unknown[];
}

/** Gives our own words the locale's spelling. Players' words don't go through it. */
export type Spell = (words: string) => string;

/** What one screen puts in the frame that they all share. */
export interface Drawing {
  title: string;
  /** A few words for the top corner, such as the turn. */
  status?: string;
  /** Fills the space between the title and the question: at least 150 by 65 units. Its height is bound as `tall`. */
  body: Component;
  /** For the top of a circle 100 units across. It has `tall`: 61 units over one row of buttons, and 49 over two. */
  round: Component;
  /** Named values that both layouts can read, so that a long list is sent only once. */
  data?: Record<string, unknown>;
  /** APL layouts, for a part that both `body` and `round` use. */
  layouts?: Record<string, { parameters: string[]; item: Component }>;
  /** More such values. A tap that changes only these does not redraw the screen. */
  live?: Record<string, string | number>;
  /** What can be done besides answering the question. The frame shows these after its answers, unless an offer has two. */
  buttons?: ScreenButton[];
}

export interface RoomLink {
  code: string;
  url?: string;
}
