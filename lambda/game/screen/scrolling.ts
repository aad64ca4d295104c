import { bindings, CENTERED, column, FILL, panel, text, THEME, u, type Component } from './parts';

/** The room that `scrolling` keeps for its bar, in units. */
export const BAR_WIDTH = 2.5;

/**
 * Gives a Sequence or a ScrollView a bar and a "More" button whenever it holds more than it shows, since APL draws
 * neither. `shown` and `whole` are APL expressions for its height and its content's. A layout has one such list.
 */
export function scrolling(list: Component, shown: string, whole: string, more: object = {}): Component {
  const overflows = '${whole > shown + 1}';
  const thumb = {
    type: 'Frame',
    width: '100%',
    height: '${thumb}',
    borderRadius: u(0.7),
    backgroundColor: THEME.accent,
    transform: [{ translateY: '${(shown - thumb) * Math.min(1, at * shown / Math.max(1, whole - shown))}' }],
  };
  const bar = panel(thumb, {
    when: overflows,
    position: 'absolute',
    right: 0,
    width: u(1.4),
    height: '100%',
    borderRadius: u(0.7),
    backgroundColor: THEME.line,
  });
  const pill = panel(column([text('More ▼', 3.3, { fontWeight: '700' })], { ...FILL, ...CENTERED }), {
    ...FILL,
    backgroundColor: THEME.night,
    borderColor: THEME.accent,
    borderWidth: u(0.4),
  });
  const onward = {
    type: 'TouchWrapper',
    when: overflows,
    display: "${(at + 1) * shown < whole - 2 ? 'normal' : 'invisible'}",
    position: 'absolute',
    bottom: 0,
    alignSelf: 'center',
    width: u(17),
    height: u(6),
    onPress: { type: 'Scroll', componentId: 'list', distance: 0.75 },
    item: pill,
  };
  const onScroll = { type: 'SetValue', property: 'at', value: '${event.source.value}' };
  const values = { whole, shown, thumb: 'Math.max(@u*5, shown * shown / Math.max(1, whole))', at: '0' };
  return column([{ ...list, id: 'list', ...FILL, onScroll }, bar, onward], {
    bind: bindings(values),
    height: '${shown}',
    paddingRight: u(BAR_WIDTH),
    ...more,
  });
}
