import { capitalized, type GameScreen } from '../../game';
import { invite } from '../../game/screen/invite';
import {
  bindings,
  boundText,
  CENTERED,
  column,
  emsOf,
  escapeText,
  FILL,
  panel,
  row,
  secondsUntil,
  tappable,
  text,
  THEME,
  u,
} from '../../game/screen/parts';
import type { Component, Drawing, RoomLink, ScreenButton, Spell } from '../../game/screen/parts';
import { BAR_WIDTH, scrolling } from '../../game/screen/scrolling';
import { boardLines, lineEms } from './board-layout';
import { teamsIn } from './rules/options';
import { PEOPLE, type Role, type Types, type View } from './rules/types';
import { hearGuess } from './voice/cards';
import { cardLabel, headline, shownRole } from './voice/lines/phrases';
import { shownPar, shownStars, shownTurn } from './voice/lines/stakes';
import { passing } from './voice/question';

const FACES: Record<Role, string> = { red: '#ff4757', blue: '#3d94ff', neutral: '#ffd83d', death: '#000000' };
const SIDE_WIDTH = 36;
const LONGEST_TITLE_WITH_STATUS = 22;
const ROUND_WIDTH = 84;
const MOST_ROUND_COLUMNS = 5;
/** The smallest type, in dp, and how many ems of it fit across the board of the smallest screen of each shape. */
const LEAST_TYPE = 13;
const EMS_ACROSS = { wide: 55, round: 30 };
const LEAST_CARD_HEIGHT = 8.5;

/** Each look is a card's face, text, rim and the rim's width. A card that was never turned over is only outlined. */
function looks(): Record<string, (string | number)[]> {
  const shown = Object.entries(FACES).flatMap(([role, face]): [string, (string | number)[]][] => [
    [role, [face, THEME.night, face, 0.5]],
    [`${role}?`, [THEME.panel, THEME.ink, face, 0.5]],
  ]);
  const death = [FACES.death, '#ffffff', '#ffffff', 1.1];
  return {
    ...Object.fromEntries(shown),
    '': [THEME.ink, THEME.night, THEME.ink, 0.5],
    proposed: ['#6fe3ff', THEME.night, THEME.night, 0.9],
    death,
    'death?': death,
  };
}

/** A card as its word, its label, its look and the ems of its longest line. */
function cardData({ cards, settings }: View, proposed: string | undefined): (string | number)[][] {
  return cards.map(({ word, role, revealed, missedBy }) => [
    escapeText(word),
    ...(word === proposed
      ? ['this one?', 'proposed']
      : [
          role === 'death'
            ? 'DEATH'
            : // A labelled card can't be tapped, and the people may still need one that Alexa has missed.
              cardLabel({ role, missedBy: missedBy === PEOPLE ? missedBy : undefined }, settings),
          role && !revealed ? `${role}?` : (role ?? ''),
        ]),
    Math.ceil(lineEms(word) * 10) / 10,
  ]);
}

/** The layout of the cards, which scrolls if its lines would be too low to tap. */
function boardLayout(): Component {
  const look = (part: number): string => `looks[card[2]][${part}]`;
  const line = { color: `\${${look(1)}}`, textAlign: 'center', lineHeight: 1, width: '100%' };
  const face = column(
    [
      boundText('${card[0]}', 0, {
        ...line,
        fontSize: `\${Math.max(${LEAST_TYPE}, Math.min(down*0.38, usual*0.22, (across-@u*3.5)/card[3]))}`,
        fontWeight: '700',
        maxLines: 2,
      }),
      boundText('${card[1]}', 0, {
        ...line,
        when: "${card[1] != ''}",
        fontSize: '${Math.min(@u*3.2, down*0.28, across*0.22)}',
      }),
    ],
    { ...FILL, ...CENTERED },
  );
  const frame = {
    ...FILL,
    backgroundColor: `\${${look(0)}}`,
    borderColor: `\${${look(2)}}`,
    borderWidth: `\${@u*${look(3)}}`,
    borderRadius: u(1.5),
  };
  const card = tappable(['card', '${index}'], panel(face, frame), {
    bind: bindings({ card: 'cards[index]', across: 'Math.floor(span*data)' }),
    id: '${card[2]}',
    width: '${across}',
    height: '${down}',
    paddingRight: u(0.7),
    paddingBottom: u(0.7),
    disabled: "${card[1] != '' && card[2] != 'proposed'}",
    accessibilityLabel: '${card[0]} ${card[1]}',
  });
  const grid = row([card], { data: '${shares}', wrap: 'wrap', width: '100%' });
  const onMount = { type: 'ScrollToComponent', componentId: 'proposed', align: 'center' };
  return column([scrolling({ type: 'ScrollView', item: grid, onMount }, 'high', 'down*lines')], {
    bind: bindings({
      span: `wide - @u*${BAR_WIDTH}`,
      usual: 'span/most',
      down: `Math.floor(high/lines < @u*${LEAST_CARD_HEIGHT} ? @u*11 : high/lines)`,
    }),
    width: '${wide}',
  });
}

/** `width` and `height` are APL expressions. */
function board(lines: number[][], width: string, height: string): Component {
  return {
    type: 'Board',
    shares: lines.flat(),
    lines: lines.length,
    most: Math.max(...lines.map(({ length }) => length)),
    wide: `\${${width}}`,
    high: `\${${height}}`,
  };
}

function tallies({ settings, left }: View, width: number, height: number): Component {
  const teams = teamsIn(settings);
  const chips = teams.map((team, index) => {
    const label = `${capitalized(shownRole(team, settings))} ${left[team]}`;
    const fitting = (width / teams.length - 1.5) / emsOf(label);
    const words = text(label, Math.min(height * 0.3 + 1.5, fitting), {
      color: THEME.night,
      fontWeight: '700',
    });
    const size = { width: u(width / teams.length - 0.5), height: u(height), spacing: u(index) };
    return panel(column([words], { ...FILL, ...CENTERED }), { ...size, backgroundColor: FACES[team] });
  });
  return row(chips);
}

function buttonsOf({ over, guesses, unnumbered }: View): ScreenButton[] {
  if (over || unnumbered) return [];
  return [guesses > 0 ? { label: 'Pass', args: ['pass'] } : { label: 'Give up', args: ['give-up'] }];
}

function countdown({ endsAt }: View, size: number, width: number): Component[] {
  if (!endsAt) return [];
  const left = secondsUntil(endsAt);
  const words = `\${${left} > 0 ? Math.ceil(${left}) + ' s' : 'Time is up'}`;
  return [boundText(words, size, { fontWeight: '700', textAlign: 'center', maxLines: 1, width: u(width) })];
}

function draw(view: View, _: Spell, room: RoomLink | undefined, proposed: Types['move'][]): Drawing {
  const { over, settings, team, columns, seats, clues, guessesLeft } = view;
  const whose = settings.mode === 'teams' ? capitalized(team) : shownTurn(view);
  const title = over
    ? [headline(view), shownStars(view)].filter(Boolean).join(' · ')
    : `${whose}: ${headline(view)}`;
  const words = view.cards.map(({ word }) => word);
  const wide = board(
    boardLines(words, columns, EMS_ACROSS.wide),
    `viewport.width - @u*${SIDE_WIDTH + 10}`,
    'tall',
  );
  const side = column(
    [
      tallies(view, SIDE_WIDTH, 9),
      ...countdown(view, 6, SIDE_WIDTH),
      ...(room ? [{ ...invite(room, SIDE_WIDTH - 2), spacing: u(3) }] : []),
    ],
    { width: u(SIDE_WIDTH), alignItems: 'center' },
  );
  const awaitsPhones = room && settings.phones && seats.length === 0 && clues.length === 0 && !over;
  const roundLines = boardLines(words, Math.min(columns, MOST_ROUND_COLUMNS), EMS_ACROSS.round);
  const [guess] = proposed.flatMap((move) => (move.type === 'guess' ? move.word : []));
  return {
    data: { cards: cardData(view, guess), looks: looks() },
    layouts: { Board: { parameters: ['shares', 'lines', 'most', 'wide', 'high'], item: boardLayout() } },
    title,
    status:
      guessesLeft === null ||
      title.length > LONGEST_TITLE_WITH_STATUS ||
      (view.par !== null && view.guesses === 0)
        ? shownPar(view)
        : `Guesses left: ${guessesLeft}`,
    buttons: buttonsOf(view),
    body: row([wide, side], { alignItems: 'start' }),
    round:
      awaitsPhones && !guess
        ? invite(room, 44)
        : column(
            [
              row([tallies(view, 36, 6), ...countdown(view, 4, 21)]),
              text(title, Math.max(3, Math.min(4.8, 68 / emsOf(title))), {
                fontWeight: '700',
                maxLines: 1,
                width: u(72),
                height: u(7),
                textAlign: 'center',
                textAlignVertical: 'center',
              }),
              board(roundLines, `@u*${ROUND_WIDTH}`, 'tall - @u*13'),
            ],
            { alignItems: 'center' },
          ),
  };
}

/** The screen sends ["card", INDEX], ["pass"] and ["give-up"]. ["again"] works once the game is over. */
export const screen: GameScreen<Types> = {
  draw,
  stamp: ({ stamp, guesses, over }) => (over ? 'over' : `${stamp}.${guesses}`),

  tap([verb, index], context) {
    const { view } = context;
    if (view.over) return verb === 'again' ? [{ type: 'again' }] : [];
    if (verb === 'pass') return passing(view);
    if (verb === 'give-up') return [{ type: 'command', name: 'giveUp' }];
    const card = verb === 'card' && view.cards.find((_, place) => String(place) === String(index));
    // A tap can be a slip, so it is confirmed like a bare word.
    return card
      ? (hearGuess(
          {
            text: card.word,
            sentence: card.word,
            retracted: '',
            bare: view.clue !== null || view.settings.houseRules,
          },
          context,
        ) ?? [])
      : [];
  },
};
