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
export const u = (units: number): string => `\${@u*${units}}`;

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

export function button(label: string, args: unknown[], width: number, height = 14): Component {
  const caption = text(label, height * 0.42, {
    ...FILL,
    color: THEME.night,
    fontWeight: '700',
    textAlign: 'center',
    textAlignVertical: 'center',
  });
  const face = { ...FILL, ...TAP_FEEDBACK, backgroundColor: THEME.accent, borderRadius: u(height / 2) };
  return tappable(args, panel(caption, face), { width: u(width), height: u(height) });
}

/** Gives our own words the locale's spelling. Players' words don't go through it. */
export type Spell = (words: string) => string;

/** What one screen puts in the frame that they all share. */
export interface Drawing {
  title: string;
  /** A few words for the top corner, such as the turn. */
  status?: string;
  /** Fills the space between the title and the question: at least 150 by 72 units. */
  body: Component;
  /** Has a round screen to itself: a circle 100 units across. */
  round: Component;
  /** Named values that both layouts can read, so that a long list is sent only once. */
  data?: Record<string, unknown>;
}

export interface RoomLink {
  code: string;
  url?: string;
}
