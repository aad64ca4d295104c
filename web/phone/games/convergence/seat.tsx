import { PartyRound } from './party';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import {
  FRESH_START_ROUNDS,
  LONGEST_WORD,
  otherSide,
} from '../../../../lambda/games/convergence/rules/types';
import type { View } from '../../../../lambda/games/convergence/rules/types';
import type { SeatProps } from '../../game-page';
import { ConfirmButton, Form } from '../../shell/parts';
import { useAway } from '../../shell/use-away';
import { Chains } from './chains';
import { FindPartner } from './find-partner';

type Props = SeatProps<View>;

function WordForm({ view, busy, move }: Props): JSX.Element {
  const [word, setWord] = useState('');
  const last = view.rounds.at(-1);
  return (
    <Form class="panel stack" onSubmit={() => move({ type: 'word', word, round: view.rounds.length + 1 })}>
      <label class="labelled">
        {last ? `What links ${last[0]} and ${last[1]}?` : 'Start with any word'}
        <input
          class="field"
          required
          maxLength={LONGEST_WORD}
          autocomplete="off"
          autocapitalize="none"
          enterkeyhint="send"
          ref={(input) => void (word === '' && input?.scrollIntoView({ block: 'nearest' }))}
          value={word}
          onInput={(event) => setWord(event.currentTarget.value)}
        />
      </label>
      <button class="button primary" disabled={busy}>
        Lock it in
      </button>
    </Form>
  );
}

function NearMiss({ view, busy, move }: Props): JSX.Element | null {
  const { side, players, rounds, close } = view;
  const last = rounds.at(-1);
  if (side === null || !last) return null;
  const [own, partners] = [players[side]?.vote, players[otherSide(side)]?.vote];
  const vote = (counts: boolean): Promise<boolean> =>
    move({ type: 'vote', counts, round: rounds.length + 1 });
  if (own && partners === false) return <p class="muted">Your partner would rather play on.</p>;
  if (own) return <p class="muted">That counts as a match if your partner agrees.</p>;
  if (own === false || partners === false) return null;
  if (!close && !partners) {
    return (
      <button class="button small" disabled={busy} onClick={() => vote(true)}>
        Close enough? Ask to count it
      </button>
    );
  }
  return (
    <div class="panel stack">
      <p>
        {partners ? 'Your partner would count that.' : 'So close!'} Are {last[0]} and {last[1]} a match?
      </p>
      <div class="cluster">
        <button class="button primary" disabled={busy} onClick={() => vote(true)}>
          Count it
        </button>
        <button class="button" disabled={busy} onClick={() => vote(false)}>
          Play on
        </button>
      </div>
    </div>
  );
}

function farewell({ ending, side, players }: View): string | undefined {
  if (side === null) return 'You have left this game.';
  if (ending === 'lapsed')
    return players[1]
      ? 'This game went quiet for too long, so it ended.'
      : 'The search stopped while you were away.';
  return players.includes(null) ? 'Your partner has left.' : undefined;
}

function AfterGame({ view, busy, move, resume }: Props & { resume: boolean }): JSX.Element {
  const note = farewell(view);
  return (
    <>
      {note && <p role="status">{note}</p>}
      {view.way === 'stranger' && <FindPartner resume={resume} />}
      {view.way !== 'stranger' && view.side !== null && (
        <button class="button primary" disabled={busy} onClick={() => move({ type: 'fresh-start' })}>
          Play again
        </button>
      )}
    </>
  );
}

function Searching({ busy, move }: Props): JSX.Element {
  return (
    <div class="panel stack">
      <h2 role="status">Looking for a partner…</h2>
      <p class="muted">Keep this page open. The game starts as soon as someone else comes.</p>
      <button class="button" disabled={busy} onClick={() => move({ type: 'leave' })}>
        Stop looking
      </button>
    </div>
  );
}

function PartnerAway({ view }: Props): JSX.Element | null {
  const away = useAway(view);
  if (!view.players.some((player, side) => player && side !== view.side && away.includes(player.seat)))
    return null;
  return (
    <div class="panel stack">
      <p role="status">Your partner is away. You can wait, or start with someone else.</p>
      <FindPartner label="Find a new partner" />
    </div>
  );
}

function Turn(props: Props): JSX.Element {
  const { view, move } = props;
  const played = view.rounds.length;
  const pressing = view.close || view.players.some((player) => player?.vote);
  return (
    <>
      {view.way === 'stranger' && <PartnerAway {...props} />}
      {pressing && <NearMiss {...props} />}
      {view.word === null ? (
        <WordForm key={played} {...props} />
      ) : (
        <p role="status">Locked in. Your partner can't see it until theirs is in too.</p>
      )}
      {!pressing && <NearMiss {...props} />}
      {played >= FRESH_START_ROUNDS && (
        <ConfirmButton
          label="Fresh start"
          ask="Drop this chain?"
          onConfirm={() => move({ type: 'fresh-start' })}
        />
      )}
      {view.way === 'stranger' && (
        <ConfirmButton label="Leave" ask="Leave this game?" onConfirm={() => move({ type: 'leave' })} />
      )}
    </>
  );
}

export function Seat(props: Props): JSX.Element {
  const { view: current } = props;
  // A win stays on this phone until its own player moves on, though a friend may have begun the next game.
  const [win, setWin] = useState<Props['view']>();
  const searched = useRef(false);
  useLayoutEffect(() => void (current.won && setWin(current)), [current]);
  const isHeld =
    win && !current.party && !current.over && current.rounds.length === 0 && current.word === null;
  const view = isHeld ? win : current;
  const playAgain: Props['move'] = async (made) => {
    const accepted = !!isHeld || (await props.move(made));
    if (accepted) setWin(undefined);
    return accepted;
  };

  if (view.party) {
    const types = view.way !== 'aloud' && !view.over && view.party.plays;
    return (
      <>
        <PartyRound view={view} party={view.party} />
        {types &&
          (view.word === null ? (
            <WordForm key={view.rounds.length} {...props} />
          ) : (
            <p role="status">You said {view.word}. Nobody sees it until every word is in.</p>
          ))}
        {view.party.open && view.over && (
          <button
            class="button primary"
            disabled={props.busy}
            onClick={() => props.move({ type: 'fresh-start' })}
          >
            Play again
          </button>
        )}
      </>
    );
  }
  if (view.way === 'stranger' && !view.over && !view.players[1]) {
    searched.current = true;
    return <Searching {...props} />;
  }
  const resume = searched.current && view.ending === 'lapsed' && !view.players[1];
  return (
    <>
      {(!view.over || view.rounds.length > 0) && <Chains view={view} />}
      {isHeld && <p role="status">Your partner is ready for another game.</p>}
      {view.over ? (
        <AfterGame {...props} view={view} move={playAgain} resume={resume} />
      ) : (
        <Turn {...props} />
      )}
    </>
  );
}
