import { capitalized, listOf, type Speech } from '../../../../game';
import { sayable } from '../../../../words/safety';
import { alexaIs } from '../../rules/options';
import type { LineupView, Seat, Team, View } from '../../rules/types';

export function teamTitle({ lineup }: View, team: Team): string {
  return lineup?.teams.find((one) => one.team === team)?.name ?? capitalized(team);
}

export function roster({ teams }: LineupView): Speech {
  return teams.map(({ team, name, players }) => {
    const names = listOf(players.map((player) => player.name)) || 'nobody yet';
    return `On ${capitalized(team)}${name ? `, ${name}` : ''}: ${names}.`;
  });
}

/** Nobody has seen the new key yet, so this is an offer. */
export function mastersOffered({ teams, fresh }: LineupView): string {
  const names = teams.flatMap(({ master }) => master ?? []);
  if (names.length === 0) return '';
  const whom = listOf(names);
  return `${fresh ? `${whom} will give the clues` : `The CodeMaster's job passes to ${whom}`}, unless others volunteer.`;
}

export function whoGivesClues({ lineup, settings, seats }: View): string {
  if (settings.mode === 'two-way') return 'You and I take turns to give the clues.';
  const giver = (team: Team): string => {
    const name =
      lineup?.teams.find((one) => one.team === team)?.master ??
      seats.find((seat) => seat.team === team && seat.role === 'master')?.name;
    return alexaIs(settings, 'master', team) ? 'I give' : `${name ?? 'Whoever has the key'} gives`;
  };
  const [red, blue] = [giver('red'), giver('blue')];
  return settings.mode !== 'teams' || red === blue
    ? `${red} the clues.`
    : `${red} Red's clues. ${blue} Blue's clues.`;
}

function nextMasters(pairs: [Seat, Seat][]): string {
  const names = pairs.flatMap(([, { name }]) => name ?? []);
  return names.length === pairs.length ? listOf(names) : 'the next in line';
}

export const TEAM_LINES = {
  rules: ({ settings: { deaths } }: View) =>
    `A clue is one word, and how many cards it fits. A wrong guess ends your turn.${deaths > 0 ? ` Avoid ${deaths > 1 ? 'any' : 'the'} death card!` : ''}`,
  ready: 'Ready to play?',
  sameTeam: (one: string, other: string) => `${one} and ${other} are on the same team.`,
  hasJob: (name: string) => `${name} will give the clues.`,
  swapped: (one: string, other: string) => `${one} and ${other} have changed teams.`,
  joins: (one: string, other: string, displaced?: string) =>
    `${one} joins ${other}${displaced ? `, and ${displaced} changes sides` : ''}.`,
  wellPlayed: (name: string) => `Well played, ${name}!`,
  noTeams: 'I make teams at a game night. To have one, say: start a game night.',
  oneTeam: "You're all on one team.",
  whichTeam: 'Say which team, Red or Blue, as in: call the red team the Dragons.',
  unknown: (name: string) =>
    /^(i|me)$/.test(name)
      ? "I can't tell voices apart, so say that with your name."
      : `Nobody here is called ${capitalized(sayable(name))}.`,
  moved: (name: string, team: string) => `${name} now plays for ${team}.`,
  named: (team: Team, name: string) => `${capitalized(team)} is now called ${name}.`,
  passJob: (pairs: [Seat, Seat][]) => `Shall the CodeMaster's job pass to ${nextMasters(pairs)} first?`,
  jobPassed: (pairs: [Seat, Seat][]) =>
    pairs.length > 0
      ? `The key goes to ${nextMasters(pairs)}.`
      : "The CodeMasters' seats are open, on your phones.",
};
