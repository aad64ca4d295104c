import { capitalized, type GameScreen } from '../../game';
import { invite } from '../../game/screen/invite';
import {
  boundText,
  button,
  CENTERED,
  column,
  escapeText,
  FILL,
  panel,
  row,
  tappable,
  text,
  THEME,
  u,
} from '../../game/screen/parts';
import type { Component, Drawing, RoomLink, Spell } from '../../game/screen/parts';
import { teamsIn } from './rules/options';
import type { Role, Types, View } from './rules/types';
import { hearGuess } from './voice/hearing';
import { headline } from './voice/lines/phrases';
import { passing } from './voice/question';

const FACES: Record<Role, string> = { red: '#ff4757', blue: '#3d94ff', neutral: '#ffd83d', death: '#000000' };
const SIDE_WIDTH = 36;
const LONGEST_TITLE_WITH_STATUS = 22;

/** Each look is a card's face, text and rim. A card that was never turned over is only outlined. */
function looks(): Record<string, string[]> {
  const shown = Object.entries(FACES).flatMap(([role, face]): [string, string[]][] => [
    [role, role === 'death' ? [face, THEME.ink, THEME.ink] : [face, THEME.night, face]],
    [`${role}?`, [THEME.panel, THEME.ink, face]],
  ]);
  return { '': [THEME.ink, THEME.night, THEME.ink], ...Object.fromEntries(shown) };
}

/** A card as its word, its label, its look and the letters in its longest line. */
function cardData({ cards }: View): (string | number)[][] {
  return cards.map(({ word, role, revealed }) => [
    escapeText(word),
    role ?? '',
    role && !revealed ? `${role}?` : (role ?? ''),
    Math.max(word.length / 2, ...word.split(' ').map((part) => part.length)),
  ]);
}

/** `width` and `height` are APL expressions for one card's share of the grid. */
function grid(width: string, height: string, more: object): Component {
  const look = (part: number): string => `\${looks[card[2]][${part}]}`;
  const line = { color: look(1), textAlign: 'center', lineHeight: 1.05, width: '100%' };
  const face = column(
    [
      boundText('${card[0]}', 0, {
        ...line,
        fontSize: '${Math.max(@u*2.2, Math.min(down*0.42, across*0.21, across*1.4/card[3]))}',
        fontWeight: '700',
        maxLines: 2,
      }),
      boundText('${card[1]}', 0, {
        ...line,
        when: "${card[1] != ''}",
        fontSize: '${Math.min(@u*3.4, down*0.27)}',
      }),
    ],
    { ...FILL, ...CENTERED },
  );
  const frame = {
    ...FILL,
    backgroundColor: look(0),
    borderColor: look(2),
    borderWidth: u(0.5),
    borderRadius: u(1.5),
  };
  const card = tappable(['card', '${index}'], panel(face, frame), {
    bind: [{ name: 'card', value: '${data}' }],
    width: '${across}',
    height: '${down}',
    paddingRight: u(0.8),
    paddingBottom: u(0.8),
    disabled: "${data[1] != ''}",
    accessibilityLabel: '${data[0]} ${data[1]}',
  });
  const bind = [
    { name: 'across', value: `\${Math.floor(${width})}` },
    { name: 'down', value: `\${Math.floor(${height})}` },
  ];
  return row([card], { bind, data: '${cards}', wrap: 'wrap', ...more });
}

function tallies({ settings, left }: View, width: number): Component {
  const teams = teamsIn(settings);
  const chips = teams.map((team, index) => {
    const words = text(`${capitalized(team)} ${left[team]}`, 4.2, { color: THEME.night, fontWeight: '700' });
    const size = { width: u(width / teams.length - 0.5), height: u(9), spacing: u(index) };
    return panel(column([words], { ...FILL, ...CENTERED }), { ...size, backgroundColor: FACES[team] });
  });
  return row(chips);
}

function action({ over, guesses }: View, width: number, height: number): Component[] {
  if (over) return [button('Play again', ['again'], width, height)];
  return guesses > 0 ? [button('Pass', ['pass'], width, height)] : [];
}

function draw(view: View, _: Spell, room?: RoomLink): Drawing {
  const { over, settings, team, rows, columns, seats, clues, guessesLeft } = view;
  const whose = settings.mode === 'teams' ? capitalized(team) : `Turn ${view.turn}`;
  const title = over ? headline(view) : `${whose}: ${headline(view)}`;
  const boardWidth = `viewport.width - @u*${SIDE_WIDTH + 12}`;
  const board = grid(`(${boardWidth}) / ${columns} - 0.5`, `(viewport.height - @u*28) / ${rows}`, {
    width: `\${${boardWidth}}`,
  });
  const side = column(
    [
      tallies(view, SIDE_WIDTH),
      ...(room ? [invite(room, SIDE_WIDTH - 2)] : []),
      ...action(view, SIDE_WIDTH, 12),
    ].map((part) => ({ ...part, spacing: u(3) })),
    { width: u(SIDE_WIDTH + 2), alignItems: 'end' },
  );
  const awaitsPhones = room && settings.phones && seats.length === 0 && clues.length === 0 && !over;
  const scroller = {
    type: 'ScrollView',
    width: u(84),
    height: u(44),
    item: grid('@u*27.5', '@u*11', { width: '100%' }),
  };
  return {
    data: { cards: cardData(view), looks: looks() },
    title,
    status:
      guessesLeft === null || title.length > LONGEST_TITLE_WITH_STATUS
        ? undefined
        : `Guesses left: ${guessesLeft}`,
    body: row([board, side], { alignItems: 'start' }),
    round: awaitsPhones
      ? invite(room, 56)
      : column(
          [
            tallies(view, 42),
            text(title, 5.5, {
              fontWeight: '700',
              maxLines: 1,
              width: u(76),
              textAlign: 'center',
              spacing: u(1.5),
            }),
            { ...scroller, spacing: u(1.5) },
            column(action(view, 40, 12), { height: u(14), justifyContent: 'end' }),
          ],
          { alignItems: 'center' },
        ),
  };
}

/** The screen sends ["card", INDEX] and ["pass"], and ["again"] once the game is over. */
export const screen: GameScreen<Types> = {
  draw,
  stamp: ({ stamp, guesses, over }) => (over ? 'over' : `${stamp}.${guesses}`),

  tap([verb, index], context) {
    const { view } = context;
    if (view.over) return verb === 'again' ? [{ type: 'again' }] : [];
    if (verb === 'pass') return passing(view);
    const card = verb === 'card' && view.cards.find((_, place) => String(place) === String(index));
    // A tap can be a slip, so it is confirmed like a bare word.
    return card
      ? hearGuess({ text: card.word, bare: view.clue !== null || view.settings.houseRules }, context)
      : [];
  },
};
