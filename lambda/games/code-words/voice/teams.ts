import { capitalized, miss, move, offer, say, WORD_TYPE } from '../../../game';
import type { Handler, Intents, Voice } from '../../../game';
import { playersCalled } from '../../../game/spoken-names';
import { otherTeam } from '../rules/options';
import { successors } from '../rules/teams';
import type { LineupView, Team, Types, View } from '../rules/types';
import type { WordsAction, WordsContext } from '.';
import { clueLine, explainsFirst, offersDictation } from './lines/narration';
import { mastersOffered, roster, TEAM_LINES, teamTitle, whoGivesClues } from './lines/teams';
import { heardTeam, TEAM } from './settings';

// A game night's teams: hearing them, changing them and naming them.

function aboutTeam(
  then: (team: Team, words: string, lineup: LineupView, context: WordsContext) => WordsAction[],
): Handler<Types> {
  return ({ team, teamWords = '' }, context) => {
    const [{ lineup }, side] = [context.view, heardTeam(team)];
    if (!lineup) return [miss(TEAM_LINES.noTeams)];
    return side ? then(side, teamWords, lineup, context) : [miss(TEAM_LINES.whichTeam)];
  };
}

type TeamPlayer = LineupView['teams'][number]['players'][number] & { team: Team };

const playersIn = ({ teams }: LineupView): TeamPlayer[] =>
  teams.flatMap(({ team, players }) => players.map((player) => ({ ...player, team })));

function playerIn(lineup: LineupView, name: string): TeamPlayer | undefined {
  const [player, another] = playersCalled(playersIn(lineup), name);
  return another ? undefined : player;
}

const across = ({ seat, team }: TeamPlayer): WordsAction =>
  move({ type: 'assign', seat, team: otherTeam(team) });

function aboutOpponents(
  then: (one: TeamPlayer, other: TeamPlayer, lineup: LineupView) => WordsAction[],
): Handler<Types> {
  return ({ teamWords = '', otherPlayer = '' }, { view: { lineup } }) => {
    if (!lineup) return [miss(TEAM_LINES.noTeams)];
    const [one, other] = [playerIn(lineup, teamWords), playerIn(lineup, otherPlayer)];
    if (!one || !other) return [miss(TEAM_LINES.unknown(one ? otherPlayer : teamWords))];
    return one.team === other.team
      ? [say(TEAM_LINES.sameTeam(one.name, other.name))]
      : then(one, other, lineup);
  };
}

function swap(one: TeamPlayer, other: TeamPlayer): WordsAction[] {
  return [across(one), across(other), say(TEAM_LINES.swapped(one.name, other.name))];
}

/** Someone else goes the other way, unless the teams are as level without that. */
function bringTogether(one: TeamPlayer, other: TeamPlayer, lineup: LineupView): WordsAction[] {
  const everyone = playersIn(lineup);
  const theirs = everyone.filter(({ team }) => team === other.team);
  const spare =
    theirs.length * 2 >= everyone.length ? theirs.findLast(({ seat }) => seat !== other.seat) : undefined;
  return [
    across(one),
    ...(spare ? [across(spare)] : []),
    say(TEAM_LINES.joins(one.name, other.name, spare?.name)),
  ];
}

/** Every other guesser changes sides, as far as the teams stay level. Uneven teams are levelled instead. */
const mix: Handler<Types> = (_, { view: { lineup, settings } }) => {
  if (!lineup || settings.mode !== 'teams') return [miss(lineup ? TEAM_LINES.oneTeam : TEAM_LINES.noTeams)];
  const everyone = playersIn(lineup);
  const guessers = lineup.teams.map(({ team, master }) =>
    everyone.filter((one) => one.team === team && one.name !== master),
  );
  const fewest = Math.min(...guessers.map(({ length }) => length));
  const extras = guessers.flatMap((side) => side.slice(0, Math.floor((side.length - fewest) / 2)));
  const movers =
    extras.length > 0
      ? extras
      : guessers.flatMap((side) => side.filter((_, at) => at % 2 === 0 && at < fewest));
  const teams = lineup.teams.map((side) => ({
    ...side,
    players: everyone.filter((one) => (one.team === side.team) !== movers.includes(one)),
  }));
  return [...movers.map(across), say(...roster({ ...lineup, teams }))];
};

const REMATCH: WordsAction = { type: 'again', asked: true };

function passingJob({ seats }: View): WordsAction[] {
  return [move({ type: 'pass-job' }), say(TEAM_LINES.jobPassed(successors(seats))), REMATCH];
}

const TWO_PLAYERS = { teamWords: WORD_TYPE, otherPlayer: WORD_TYPE };
const WISHES = '(wants to|would like to|would rather|should|can|will)';
const THE_JOB = '(give the clues|do the clues|be [the|our] (code master|codemaster|spymaster))';

const INTENTS: Intents<Types> = {
  TeamsIntent: {
    samples: [
      '(what|who) are the teams',
      "who's on (my|our|the red|the blue) team",
      '(read|repeat|tell us) the teams',
      'which team am i on',
      "who's on (red|blue)",
    ],
    inGame: (_, { view: { lineup, settings } }) =>
      lineup
        ? [say(...(settings.mode === 'teams' ? roster(lineup) : [TEAM_LINES.oneTeam]))]
        : [miss(TEAM_LINES.noTeams)],
  },
  CodeMastersIntent: {
    samples: [
      "who's (giving|doing) the clues",
      'who gives the clues',
      "who's (our|my) (code master|codemaster)",
    ],
    inGame: (_, { view }) => [say(whoGivesClues(view))],
  },
  MoveToTeamIntent: {
    samples: [
      'put {teamWords} on [the] {team} [team]',
      '(move|switch) {teamWords} to [the] {team} [team]',
      '{teamWords} (plays|wants to play) for {team}',
      `({teamWords} ${WISHES}|can {teamWords}) (be|go|play) on [the] {team} [team]`,
    ],
    unmistakable: [
      'put {teamWords} on [the] {team} [team]',
      '(move|switch) {teamWords} to [the] {team} [team]',
    ],
    slots: { teamWords: WORD_TYPE, ...TEAM },
    inGame: aboutTeam((team, name, lineup, { view }) => {
      const player = playerIn(lineup, name);
      if (!player) return [miss(TEAM_LINES.unknown(name))];
      return [
        move({ type: 'assign', seat: player.seat, team }),
        say(TEAM_LINES.moved(player.name, teamTitle(view, team))),
      ];
    }),
  },
  SwapPlayersIntent: {
    samples: [
      'swap {teamWords} (and|with|for) {otherPlayer} [over|around]',
      '[can] {teamWords} and {otherPlayer} [want to|should] (swap|trade) [teams|places|sides]',
      `({teamWords} ${WISHES}|can {teamWords}) (swap|trade) [teams|places|sides] with {otherPlayer}`,
    ],
    unmistakable: ['swap {teamWords} and {otherPlayer}'],
    slots: TWO_PLAYERS,
    inGame: aboutOpponents(swap),
  },
  TeamUpIntent: {
    samples: [
      `(put {teamWords}|{teamWords} ${WISHES} (be|go|play)|can {teamWords} (be|play)) (with {otherPlayer}|on {otherPlayer} team)`,
      '(put|can) {teamWords} and {otherPlayer} [be] (together|on the same team)',
      '{teamWords} and {otherPlayer} (want to|should) be (together|on the same team)',
      '{teamWords} and {otherPlayer} (against|versus) (the rest|the others|{rival} and {otherRival})',
    ],
    unmistakable: ['put {teamWords} and {otherPlayer} on the same team'],
    slots: { ...TWO_PLAYERS, rival: WORD_TYPE, otherRival: WORD_TYPE },
    inGame: aboutOpponents(bringTogether),
  },
  VolunteerIntent: {
    samples: [
      `({teamWords} (${WISHES}|volunteers to)|(let|can) {teamWords}) ${THE_JOB}`,
      'make {teamWords} [the] (code master|codemaster)',
    ],
    unmistakable: ['make {teamWords} [the] (code master|codemaster)', 'let {teamWords} give the clues'],
    slots: { teamWords: WORD_TYPE },
    inGame({ teamWords = '' }, { view: { lineup } }) {
      const player = lineup && playerIn(lineup, teamWords);
      if (!player) return [miss(lineup ? TEAM_LINES.unknown(teamWords) : TEAM_LINES.noTeams)];
      const { seat, team, name } = player;
      return [move({ type: 'offer-job', seat, team }), say(TEAM_LINES.hasJob(name))];
    },
  },
  MixTeamsIntent: {
    samples: [
      '(shuffle|mix|mix up|change) the teams',
      '(make|pick) (new|different|fairer) teams',
      "(the|these|those) teams (aren't fair|are unfair)",
    ],
    inGame: mix,
  },
  NameTeamIntent: {
    samples: [
      '(call|name) the {team} team [the] {teamWords}',
      '[the] {team} team (is called|wants to be called) [the] {teamWords}',
      '(we want to be called|our team is called|our team name is) [the] {teamWords}',
    ],
    slots: { ...TEAM, teamWords: WORD_TYPE },
    inGame: aboutTeam((team, words) => {
      const name = words.replace(/^the /, '').split(' ').map(capitalized).join(' ');
      return [move({ type: 'name-team', team, name }), say(TEAM_LINES.named(team, name))];
    }),
  },
  PassJobIntent: {
    samples: [
      '[play again with] new (code masters|codemasters)',
      '(swap|change|switch) [the] (code masters|codemasters)',
      'pass the job on',
    ],
    inGame: (_, { view }) => (view.lineup ? [{ type: 'again' }] : passingJob(view)),
  },
};

export function withTeams(voice: Voice<Types>): Voice<Types> {
  return {
    ...voice,
    intents: voice.intents && { ...voice.intents, ...INTENTS },
    // A night deals no CodeMaster's seat. Elsewhere a rematch shows the new key to the old CodeMasters at once.
    beforeRematch({ view }) {
      const pairs = view.over && !view.lineup ? successors(view.seats) : [];
      return pairs.length > 0 ? [offer(TEAM_LINES.passJob(pairs), passingJob(view), [REMATCH])] : undefined;
    },
    afterDeal(context) {
      const { view } = context;
      const start = voice.afterDeal?.(context) ?? [];
      if (!view.lineup || !explainsFirst(context)) return start;
      const clue = view.clue && !offersDictation(context) ? clueLine(view.clue, view.team, context) : '';
      const isInviting = start.some(({ type }) => type === 'invite');
      const rest = [say(isInviting ? '' : mastersOffered(view.lineup), clue), ...start];
      // A key that goes to the Alexa app must not wait on an answer.
      if (start.some(({ type }) => type === 'move')) return rest;
      return [
        say(TEAM_LINES.rules(view)),
        { ...offer(TEAM_LINES.ready, rest, rest), lasts: true, alsoYes: ['ready'] },
      ];
    },
    // A change of teams is no turn, and has no events.
    afterMove: (context) =>
      context.view.lineup && context.news.length === 0 && !context.view.unnumbered
        ? []
        : (voice.afterMove?.(context) ?? []),
    narrate(events, context) {
      const { lineup, settings, winner, over } = context.view;
      const happened = (type: Types['event']['type']): boolean => events.some((event) => event.type === type);
      const speech = voice.narrate(events, context);
      if (!lineup) return speech;
      const winners = happened('over') && lineup.teams.find(({ team }) => team === winner)?.name;
      const isNew = happened('dealt') && !over && context.view.turn === 1;
      return [
        ...(isNew && lineup.fresh && settings.mode === 'teams' ? roster(lineup) : []),
        isNew && !explainsFirst(context) ? mastersOffered(lineup) : '',
        ...speech,
        winners ? TEAM_LINES.wellPlayed(winners) : '',
      ];
    },
  };
}
