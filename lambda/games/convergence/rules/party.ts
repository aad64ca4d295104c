import { shuffled, type Random } from '../../../core/random';
import { numberWord, type Actor, type Outcome } from '../../../game';
import { newRota, nextTurn, regrouped, type Change, type Player, type Rota } from '../../../game/group';
import { faultOf, isMatch, tidied } from './judging';
import { reveal } from './rounds';
import { MOST_PLAYERS, MOST_ROUNDS } from './types';
import type { Move, Pair, Party, PartyView, State, Types, Way } from './types';

// A group shares one chain. Aloud, each round is a pair's, and one of the two stays on for the next.
// On phones everyone gives a word at once, and two of the words go on the chain.

export type AtParty = State & { party: Party };
type Result = Outcome<Types>;
type Played = Party['said'][number];

export const isAtParty = (state: State): state is AtParty => state.party !== undefined;

/** Aloud, the host's Echo reports for each pair, as it does for two players. */
const speakers = ({ way }: State): State['players'] => [
  way === 'aloud' ? { seat: 0, name: null } : null,
  null,
];

const numbered = (place: number): string => `Player ${numberWord(place)}`;

/** With no game night to name them, players aloud count off, and those on phones keep their seats. */
export function ownParty(way: Way, size: number, previous?: State): Pick<Party, 'rota' | 'open'> {
  if (way === 'aloud')
    return {
      rota: Array.from({ length: size }, (_, seat) => ({ seat, name: numbered(seat + 1), phone: false })),
    };
  // Seat 0 is the host, who has a side only on an Echo.
  const seated = previous?.players.flatMap((one) =>
    one?.seat ? { seat: one.seat, name: one.name ?? numbered(one.seat), phone: true } : [],
  );
  return { rota: previous?.party?.rota ?? seated ?? [], open: true };
}

export function withParty(result: Result, { rota, open }: Pick<Party, 'rota' | 'open'>): Result {
  if ('refused' in result) return result;
  const party = { rota: newRota(rota), open, lastPair: [], words: [], said: [], winners: [] };
  // No pair can claim a record that the whole room worked for.
  return { ...result, state: { ...result.state, players: speakers(result.state), fair: false, party } };
}

/** Those whose words this round waits for. */
export function playersNow({ way, party: { rota } }: AtParty): Rota {
  const awake = rota.filter(({ resting }) => !resting);
  return way === 'aloud' ? awake.slice(0, 2) : awake.filter(({ phone }) => phone);
}

/** `play` is the game for two, which judges the words of a pair. */
export function playAtParty(
  state: AtParty,
  actor: Actor,
  move: Move,
  random: Random,
  play: (state: State) => Result,
): Result {
  const { party, way } = state;
  if (move.type === 'sit' || move.type === 'vacate' || move.type === 'leave')
    return party.open ? changeSeats(state, actor, move, random) : { state, events: [] };
  const asPair = (): Result => play({ ...state, players: [{ seat: actor.seat, name: null }, null] });
  if (move.type === 'fresh-start')
    return state.ending || state.rounds.length > 0 ? withParty(asPair(), party) : { state, events: [] };
  if (move.type !== 'end' && !state.ending) {
    if (way !== 'aloud')
      return move.type === 'word'
        ? giveWord(state, actor, move, random)
        : { refused: { reason: 'wrong-way' } };
    if (actor.channel !== 'echo') return { refused: { reason: 'said-aloud' } };
  }

  const result = asPair();
  if ('refused' in result) return result;
  const { rounds, score, ending } = result.state;
  // A correction, or a near miss that counts, is about the pair who spoke last.
  const isNewRound = (score ?? rounds.length) > state.rounds.length;
  const lastPair = isNewRound ? playersNow(state) : party.lastPair;
  const rota = isNewRound && party.rota.length > 2 ? nextTurn(party.rota) : party.rota;
  const winners = ending === 'won' ? lastPair : [];
  return {
    ...result,
    state: { ...result.state, players: state.players, party: { ...party, rota, lastPair, winners } },
  };
}

function changeSeats(state: AtParty, { seat, name, channel }: Actor, move: Move, random: Random): Result {
  const others = state.party.rota.filter((one) => one.seat !== (move.type === 'vacate' ? move.seat : seat));
  // An Echo only watches.
  if (move.type !== 'sit' || channel === 'echo') return withPlayers(state, others, random);
  if (others.length >= MOST_PLAYERS) return { refused: { reason: 'group-full' } };
  return withPlayers(state, [...others, { seat, name: name ?? numbered(seat), phone: true }], random);
}

/** Someone came or went. A round that waited only for a leaver is revealed. */
export function withPlayers(state: AtParty, players: Player[], random: Random): Change<Types> {
  const { rota, words } = state.party;
  const kept = words.flatMap((given) =>
    players.filter(({ seat }) => seat === given.seat).map((now) => ({ ...given, ...now })),
  );
  return whenAllAreIn(
    { ...state, party: { ...state.party, rota: regrouped(rota, players), words: kept } },
    random,
  );
}

function giveWord(
  state: AtParty,
  { seat, channel }: Actor,
  move: Move & { type: 'word' },
  random: Random,
): Result {
  const { party, rounds } = state;
  const player = party.rota.find((other) => other.seat === seat);
  if (!player || channel === 'echo') return { refused: { reason: 'on-phones' } };
  if (move.round !== undefined && move.round !== rounds.length + 1) return { refused: { reason: 'stale' } };
  if (party.words.some((given) => given.seat === seat)) return { refused: { reason: 'locked' } };
  if (rounds.length >= MOST_ROUNDS) return { refused: { reason: 'too-many-rounds' } };
  const word = tidied(move.word);
  const refused = faultOf({ word, spoken: false }, state);
  if (refused) return { refused };
  return whenAllAreIn(
    { ...state, party: { ...party, words: [...party.words, { ...player, word }] } },
    random,
  );
}

/** Reveals the round once nobody is left to wait for. Any two who match win. */
export function whenAllAreIn(state: AtParty, random: Random): Change<Types> {
  const { party } = state;
  const said = party.words.toSorted((a, b) => a.seat - b.seat);
  const isIn = ({ seat }: Player): boolean => said.some((given) => given.seat === seat);
  if (said.length < 2 || state.ending || !playersNow(state).every(isIn)) return { state, events: [] };

  const typed = ({ word }: Played): State['rounds'][number][0] => ({ word, spoken: false });
  const matchOf = (one: Played): Played | undefined =>
    said.find((other) => other !== one && isMatch(typed(one), typed(other), state.easy));
  const winners = said.filter(matchOf);
  const [winner] = winners;
  const pair = winner ? [winner, matchOf(winner)] : said.length > 2 ? shuffled(random, said) : said;
  const revealed = reveal(
    state,
    (pair as Played[]).slice(0, 2).map(typed) as Pair<ReturnType<typeof typed>>,
    false,
    random,
  ) as Change<Types>;
  const next = { ...party, rota: newRota(party.rota), words: [], said, winners };
  return { ...revealed, state: { ...revealed.state, close: false, party: next } };
}

export function partyView(state: State, seat: number | undefined): PartyView | null {
  if (!isAtParty(state)) return null;
  const { words, said, winners, lastPair, rota, open = false } = state.party;
  const names = (players: Player[]): string[] => players.map(({ name }) => name);
  return {
    players: playersNow(state).map((player) => ({
      seat: player.seat,
      name: player.name,
      ready: words.some((given) => given.seat === player.seat),
    })),
    lastPair: names(lastPair),
    said: said.map(({ name, word }) => ({ name, word })),
    winners: names(winners),
    open,
    plays: rota.some((player) => player.seat === seat),
  };
}
