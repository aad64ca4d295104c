import { capitalized, miss, move, offer, say, WORD_TYPE } from '../../../game';
import type { Handler, Intents, Voice } from '../../../game';
import { nameKey } from '../../../words/normalize';
import { successors } from '../rules/teams';
import type { LineupView, Team, Types, View } from '../rules/types';
import type { WordsAction, WordsContext } from '.';
import { mastersOffered, roster, TEAM_LINES, teamTitle } from './lines/teams';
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

const REMATCH: WordsAction = { type: 'again', asked: true };

function passingJob({ seats }: View): WordsAction[] {
  return [move({ type: 'pass-job' }), say(TEAM_LINES.jobPassed(successors(seats))), REMATCH];
}

const INTENTS: Intents<Types> = {
  TeamsIntent: {
    samples: [
      '(what|who) are the teams',
      "who's on (my|our|the red|the blue) team",
      '(read|repeat|tell us) the teams',
      'which team am i on',
    ],
    inGame: (_, { view: { lineup, settings } }) =>
      lineup
        ? [say(...(settings.mode === 'teams' ? roster(lineup) : [TEAM_LINES.oneTeam]))]
        : [miss(TEAM_LINES.noTeams)],
  },
  MoveToTeamIntent: {
    samples: [
      'put {teamWords} on [the] {team} [team]',
      '(move|switch) {teamWords} to [the] {team} [team]',
      '{teamWords} (plays|wants to play) for {team}',
    ],
    slots: { teamWords: WORD_TYPE, ...TEAM },
    inGame: aboutTeam((team, name, { teams }, { view }) => {
      const player = teams
        .flatMap(({ players }) => players)
        .find((one) => nameKey(one.name) === nameKey(name));
      if (!player) return [miss(TEAM_LINES.unknown(name))];
      return [
        move({ type: 'assign', seat: player.seat, team }),
        say(TEAM_LINES.moved(player.name, teamTitle(view, team))),
      ];
    }),
  },
  NameTeamIntent: {
    samples: [
      '(call|name) the {team} team [the] {teamWords}',
      '[the] {team} team is called [the] {teamWords}',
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
        isNew ? mastersOffered(lineup) : '',
        ...speech,
        winners ? TEAM_LINES.wellPlayed(winners) : '',
      ];
    },
  };
}
