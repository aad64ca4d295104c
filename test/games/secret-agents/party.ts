import { seededRandom } from '../../../lambda/core/random';
import { PUBLIC } from '../../../lambda/game/rules';
import { rules } from '../../../lambda/games/secret-agents/rules';
import { DEFAULT_SETTINGS } from '../../../lambda/games/secret-agents/rules/settings';
import type {
  AgentView,
  Move,
  PartyEvent,
  PartyOutcome,
  Settings,
  State,
} from '../../../lambda/games/secret-agents/rules/types';
import { noticeText } from '../../../lambda/games/secret-agents/voice/lines/notices';

export const HOST = 0;

/** A party played on the rules alone. In the open game, seat N is agent N; undercover, it is "Guest N". */
export function partyOf(guests: number, given: Partial<Settings> = {}, seed: number | string = 1) {
  const settings = { ...DEFAULT_SETTINGS, ...given };
  const context = { now: 0, random: seededRandom(seed) };
  const actor = (seat: number, name?: string) => ({
    seat,
    host: seat === HOST,
    channel: 'phone' as const,
    name,
  });
  const events: PartyEvent[] = [];
  let state: State | undefined;

  function keep(outcome: PartyOutcome) {
    if ('refused' in outcome) return outcome.refused;
    state = JSON.parse(JSON.stringify(outcome.state));
    events.push(...outcome.events);
    return undefined;
  }
  const deal = (changed: Partial<Settings> = {}) =>
    keep(
      rules.setup(
        { ...settings, ...changed },
        { ...context, actor: actor(HOST), profile: {}, previous: state },
      ),
    );
  const view = (seat: number) => rules.view(state!, { kind: 'seat', seat, host: seat === HOST }) as AgentView;
  const play = (seat: number, move: Move) =>
    keep(rules.play(state!, actor(seat, move.type === 'join' ? move.name : undefined), move, context));
  const join = (seat: number) =>
    play(seat, {
      type: 'join',
      number: seat,
      name: state!.settings.mode === 'open' ? undefined : `Guest ${seat}`,
    });
  const latest = (seat: number) => noticeText(view(seat).inbox.at(-1)!, view(seat));
  const seats = Array.from({ length: guests }, (_, index) => index + 1);

  deal();
  seats.forEach(join);
  return {
    seats,
    events,
    view,
    join,
    latest,
    rematch: deal,
    /** Returns the refusal, if there is one. */
    play,
    /** Returns the refusal's reason, or the mover's newest notice in words. */
    reply: (seat: number, move: Move) => play(seat, move)?.reason ?? latest(seat),
    publicView: () => rules.view(state!, PUBLIC),
    wait: (seconds: number) => void (context.now += seconds * 1000),
    allyOf: (seat: number) => seats.find((other) => other !== seat && view(other).team === view(seat).team)!,
    enemyOf: (seat: number) => seats.find((other) => view(other).team !== view(seat).team)!,
  };
}
