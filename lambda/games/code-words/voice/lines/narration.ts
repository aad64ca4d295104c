import { againstBest, capitalized, counted, listOf, numberWord } from '../../../../game';
import type { Sound, Speech } from '../../../../game';
import { sayable } from '../../../../words/safety';
import { alexaIs, mixOf, otherTeam, peopleNeedKey } from '../../rules/options';
import { NO_CLUE, type Clue, type Event, type Options, type Team } from '../../rules/types';
import type { WordsContext } from '..';
import { nothingShowsBoard, readsBoard, unfoundCards, whatsLeft } from './board';
import { outcome, seatTitle, spokenClue, spokenRole, spokenScore, spokenSize } from './phrases';
import { spokenRating, spokenStakes, STAKES_LINES, turnWarning } from './stakes';
import { TIMER_LINES } from './timer';
import { TWO_WAY_LINES, twoWayRules, twoWayTask } from './two-way';

type Of<Type extends Event['type']> = Event & { type: Type };

/** Past this many cards turned over on phones, she sums up instead. */
const MOST_CARDS_TOLD = 2;
const MOST_ARRIVALS_TOLD = 4;
const MOST_UNKNOWN_TOLD = 12;

export function narrate(all: Event[], context: WordsContext): Speech {
  const events = all.slice(
    Math.max(
      0,
      all.findLastIndex(({ type }) => type === 'dealt'),
    ),
  );
  const seatNews = all.filter((event) => event.type === 'seated' || event.type === 'unseated');
  // A night calls on its CodeMasters by name, and at a game's end it no longer matters who sat down.
  const arrivals =
    context.view.lineup || all.some(({ type }) => type === 'over')
      ? []
      : seatNews.filter((event) => event.seat.role === 'master' || event === all.at(-1));
  const play = events.filter(({ type }) => type !== 'seated' && type !== 'unseated');
  const { settings } = context.view;
  const guessed = play.filter(
    (event) => event.type === 'revealed' && !alexaIs(settings, 'guesser', event.team),
  );
  // The board is read first, so her opening clue waits for `afterReading`.
  const told =
    play[0]?.type === 'dealt' &&
    play.length === 2 &&
    play[1]?.type === 'clue' &&
    (offersDictation(context) || explainsFirst(context))
      ? [play[0]]
      : play;
  return [
    ...arrivals.slice(-MOST_ARRIVALS_TOLD).flatMap((event) => linesFor(event, context)),
    ...(guessed.length > MOST_CARDS_TOLD ? summary(play, context) : inFull(told, context)),
  ];
}

export function offersDictation(context: WordsContext): boolean {
  return nothingShowsBoard(context) && !(context.view.settings.phones && context.view.newTable);
}

/** Any of a night's guests may be new to the game, whatever the account has played. */
export function explainsFirst({ view, brief, host }: WordsContext): boolean {
  return view.lineup?.fresh === true && view.settings.mode !== 'two-way' && host && !brief;
}

function inFull(events: Event[], context: WordsContext): Speech {
  const { view } = context;
  const lastTurnEnd =
    view.over || !readsBoard(context) ? -1 : events.findLastIndex(({ type }) => type === 'turn-ended');
  return events.flatMap((event, at) => [
    ...linesFor(event, context),
    ...(at === lastTurnEnd ? whatsLeft(view) : []),
  ]);
}

function summary(events: Event[], context: WordsContext): Speech {
  const { view } = context;
  const cards = events.filter(({ type }) => type === 'revealed').length;
  const since = events[0]?.type === 'dealt' ? 'On a new board' : 'Since I last spoke';
  const opening = `${since}, you've turned over ${counted(cards, 'card')}.`;
  const over = events.find((event) => event.type === 'over');
  if (over) return [opening, ...ending(over, context)];
  return [opening, spokenScore(view), view.clue ? `The clue is ${spokenClue(view.clue)}.` : ''];
}

function linesFor(event: Event, context: WordsContext): Speech {
  switch (event.type) {
    case 'dealt':
      return opening(event, context);
    case 'seated': {
      const { name, ...seat } = event.seat;
      return [name ? `${name} is the ${seatTitle(seat)}.` : `A phone has joined as ${seatTitle(seat)}.`];
    }
    case 'unseated': {
      const { name, ...seat } = event.seat;
      return [`${name ?? `The ${seatTitle(seat)}`} has left the game.`];
    }
    case 'key-sent':
      if (context.view.settings.mode === 'two-way') return [TWO_WAY_LINES.keySent];
      return ["The key is on a card in the host's Alexa app, under Activity, for CodeMasters' eyes only."];
    case 'timer-set':
      return [TIMER_LINES.set(event.seconds)];
    case 'phone-shared':
      return [
        event.on
          ? 'One phone is shared now, so it can both show the key and guess. No peeking!'
          : "No phone is shared now, so one that has shown the key can't guess.",
      ];
    case 'adjusted':
      return adjusted(event, context);
    case 'clue':
      return [clueLine(event, event.team, context)];
    case 'revealed':
      return revealed(event, context);
    case 'turn-ended':
      return [...turnEnded(event, context), turnWarning(event.turnsLeft)];
    case 'over':
      return ending(event, context);
  }
}

/** A game night has its teams to tell, so it says little of the board. Its rules get a turn of their own. */
function opening({ options, unknown }: Of<'dealt'>, context: WordsContext): Speech {
  const { view } = context;
  const deckName = options.deck === 'standard' ? '' : `, from the ${sayable(options.deck)} deck`;
  const isBrief = view.lineup && options.mode !== 'two-way';
  return [
    explainsFirst(context) ? '' : `Here's a ${spokenSize(options)} board${deckName}.`,
    ...(isBrief ? [] : cardsAndRules(options, context)),
    isBrief && view.turnLimit === null ? '' : spokenStakes(view),
    options.houseRules ? 'House rules are on.' : '',
    options.turnSeconds ? TIMER_LINES.set(options.turnSeconds) : '',
    unknownCards(unknown),
  ];
}

function cardsAndRules(options: Options, { profile, view }: WordsContext): Speech {
  const { first, mode, deaths } = options;
  const mix = mixOf(options);
  const lead =
    mix.red === mix.blue
      ? `Each team has ${counted(mix.red, 'card')}, and ${capitalized(first)} starts.`
      : `${capitalized(first)} starts, with ${counted(mix[first], 'card')} to ${capitalized(otherTeam(first))}'s ${numberWord(mix[otherTeam(first)])}.`;
  return [
    {
      teams: lead,
      together: `${capitalized(numberWord(mix[first]))} of the cards are yours.`,
      'two-way': twoWayTask(options),
    }[mode],
    deaths === 1
      ? ''
      : `There are ${deaths === 0 ? 'no' : numberWord(deaths)} death cards${deaths > 0 && mode === 'two-way' ? ' on each side' : ''}.`,
    view.newTable && mode === 'teams' ? herJobs(options) : '',
    ...(profile.explained.includes(mode)
      ? []
      : mode === 'two-way'
        ? twoWayRules(options)
        : [firstRules(options)]),
  ];
}

function adjusted(
  { adjustment: { houseRules, difficulty } }: Of<'adjusted'>,
  { view }: WordsContext,
): Speech {
  const waits = difficulty === 'bold' && view.par !== null && view.turnLimit === null;
  if (difficulty)
    return [
      `From now on, my clues will be ${difficulty}.`,
      waits ? STAKES_LINES.limitLater : spokenStakes(view),
    ];
  return [houseRules ? "House rules are on: I'll just turn cards over and count." : 'House rules are off.'];
}

function herJobs({ alexaClues, alexaGuesses }: Options): string {
  const whom = (side: string): string => (side === 'both' ? 'both teams' : capitalized(side));
  if (alexaClues === alexaGuesses && alexaClues !== 'none') return `I'll play ${whom(alexaClues)} by myself.`;
  const jobs = [
    ...(alexaClues === 'none' ? [] : [`give the clues for ${whom(alexaClues)}`]),
    ...(alexaGuesses === 'none' ? [] : [`guess for ${whom(alexaGuesses)}`]),
  ];
  return jobs.length > 0 ? `I'll ${listOf(jobs)}.` : '';
}

function firstRules(options: Options): string {
  const { deaths } = options;
  const danger = deaths === 0 ? '' : `, and ${deaths === 1 ? 'the' : 'a'} death card loses the game`;
  const clue = peopleNeedKey(options) ? 'A clue is' : 'My clue is';
  return `${clue} one word, and how many cards it fits. A wrong guess ends the turn${danger}.`;
}

function unknownCards(words: string[]): string {
  if (words.length === 0) return '';
  const more = words.length - MOST_UNKNOWN_TOLD;
  const named = more > 0 ? [...words.slice(0, MOST_UNKNOWN_TOLD), `${numberWord(more)} more`] : words;
  return `I don't know ${listOf(named, more > 0 ? 'and' : 'or')}, so you're on your own with ${words.length === 1 ? 'that card' : 'those'}.`;
}

export function clueLine(clue: Clue, team: Team, { view: { settings, lineup } }: WordsContext): string {
  if (clue.word === NO_CLUE)
    return "I don't know the cards you have left, so I have no clue to give. Take a chance.";
  const hers = alexaIs(settings, 'master', team);
  // At a game night, the question that follows names the team.
  if (settings.mode !== 'teams' || lineup) return `${hers ? 'My' : 'The'} clue is ${spokenClue(clue)}.`;
  return `${hers ? `My clue for ${capitalized(team)}` : `${capitalized(team)}'s clue`} is ${spokenClue(clue)}.`;
}

function revealed(
  { team, word, role, left }: Of<'revealed'>,
  { view: { settings }, brief }: WordsContext,
): Speech {
  const right = role === team;
  const sound: Sound = right ? 'good' : role === 'neutral' ? 'neutral' : 'bad';
  const verdict =
    role === 'neutral' && settings.mode === 'two-way'
      ? TWO_WAY_LINES.neutral(team)
      : spokenRole(role, settings);
  const lastCard = left === (right ? 0 : 1);
  return [
    alexaIs(settings, 'guesser', team) ? `I guess ${word}. It's...` : `${capitalized(word)} is...`,
    { pauseMs: lastCard ? 1500 : 700 },
    `${verdict}${role === 'neutral' ? '.' : '!'}`,
    ...(right && lastCard ? [] : [{ sound }]),
    right && !lastCard && !brief ? `${capitalized(numberWord(left))} to go.` : '',
  ];
}

function turnEnded({ team, why }: Of<'turn-ended'>, { view: { settings }, vary }: WordsContext): Speech {
  const together = settings.mode !== 'teams';
  if (why === 'side-done') return [TWO_WAY_LINES.sideDone(team)];
  if (why === 'different-clue')
    return [together ? STAKES_LINES.turnSpent : `That costs ${capitalized(team)} the turn.`];
  if (why === 'time') return [TIMER_LINES.up(team, settings)];
  if (why === 'limit')
    return [vary('That was the last guess this turn.', "That's all the guesses for this clue.")];
  if (why === 'wrong') return together ? [vary('That ends the turn.', 'On to the next turn.')] : [];
  if (alexaIs(settings, 'guesser', team)) return [vary("I'll stop there.", "I'll pass.")];
  return [together ? vary('Next turn.', 'Moving on.') : `${capitalized(team)} passes.`];
}

function ending({ score }: Of<'over'>, context: WordsContext): Speech {
  const { view, profile } = context;
  return [
    ...(view.ending === 'found' ? [{ sound: 'win' } as const] : []),
    view.ending === 'death' && view.winner ? `${capitalized(view.winner)} wins!` : outcome(view),
    score ? comparedWithBest(score.turns, profile.bests[score.board]) : '',
    // A night has its own points to tell. "How did we do" still gives the stars.
    ...(view.lineup ? [] : spokenRating(view)),
    ...(nothingShowsBoard(context) ? unfoundCards(view) : []),
  ];
}

function comparedWithBest(turns: number, best: number | undefined): string {
  if (best === undefined) return "That's your first best score on this size of board.";
  return againstBest(turns, best);
}

export function recap({ view }: WordsContext): Speech {
  if (view.over) return [outcome(view)];
  const turn = view.settings.mode === 'teams' ? `It's ${capitalized(view.team)}'s turn.` : '';
  return [spokenScore(view), turn, view.clue ? `The clue is ${spokenClue(view.clue)}.` : ''];
}
