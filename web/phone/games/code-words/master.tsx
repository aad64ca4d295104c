import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { capitalized } from '../../../../lambda/game/speech';
import { covers, LONGEST_WORD, otherTeam } from '../../../../lambda/games/code-words/rules/options';
import type { Count, View } from '../../../../lambda/games/code-words/rules/types';
import { hiddenWords, shownClue, shownRole } from '../../../../lambda/games/code-words/voice/lines/phrases';
import type { SeatProps } from '../../game-page';
import { Field, Form, Problem } from '../../shell/parts';
import { Board } from './board';

function HoldButton({ onHold }: { onHold(held: boolean): void }): JSX.Element {
  const release = (): void => onHold(false);
  return (
    <button
      class="button primary hold"
      onPointerDown={() => onHold(true)}
      onPointerUp={release}
      onPointerLeave={release}
      onPointerCancel={release}
      onKeyDown={({ key }) => onHold(key === ' ' || key === 'Enter')}
      onKeyUp={release}
      onBlur={release}
      // A long press would otherwise open the browser's menu, and end the hold.
      onContextMenu={(event) => event.preventDefault()}
    >
      Hold to show the key
    </button>
  );
}

/** The refusals that the other CodeMaster can overrule. */
const APPEALS = ['clue-on-board', 'two-words'];

export function ClueForm({ view, busy, move, refused }: SeatProps<View>): JSX.Element {
  const { team, left, stamp, seats, appeal, clue } = view;
  const [word, setWord] = useState(clue?.word ?? '');
  const [count, setCount] = useState<Count>(clue?.count ?? 1);
  const [tried, setTried] = useState<string>();
  const judge = otherTeam(team);
  const hasJudge =
    view.settings.mode === 'teams' &&
    seats.some((seat) => seat.role === 'master' && covers(seat.team, judge));
  const counts: Count[] = [...Array.from({ length: left[team] + 1 }, (_, number) => number), 'unlimited'];
  const give = (): unknown => {
    setTried(word);
    return move({ type: 'clue', word, count, stamp, correction: clue !== null });
  };
  return (
    <Form onSubmit={give}>
      <div class="clue-fields">
        <Field
          label={view.settings.mode === 'teams' ? `${capitalized(team)}’s clue` : 'Your clue'}
          required
          autocapitalize="none"
          maxLength={LONGEST_WORD}
          value={word}
          onInput={setWord}
        />
        <label class="labelled">
          Cards
          <select
            class="field"
            value={count}
            onChange={({ currentTarget }) => setCount(counts[currentTarget.selectedIndex] ?? 1)}
          >
            {counts.map((choice) => (
              <option key={choice}>{choice}</option>
            ))}
          </select>
        </label>
      </div>
      <button class="button primary" disabled={busy}>
        {clue ? 'Replace the clue' : 'Give clue'}
      </button>
      {tried === word && APPEALS.includes(refused ?? '') && hasJudge && !appeal && !clue && (
        <button type="button" class="button" onClick={() => move({ type: 'appeal', word, count, stamp })}>
          Ask {capitalized(judge)} to allow it
        </button>
      )}
    </Form>
  );
}

function Appeal({ view: { appeal, team, you, stamp }, busy, move }: SeatProps<View>): JSX.Element | null {
  if (!appeal || !you) return null;
  const judge = otherTeam(team);
  if (!covers(you.team, judge)) return <p role="status">Waiting for {capitalized(judge)} to allow it.</p>;
  return (
    <div class="panel stack" role="alert">
      <p>
        {capitalized(team)} asks to use <strong>{shownClue(appeal)}</strong>, which is two words, or close to
        a hidden card.
      </p>
      <div class="word-actions">
        <button class="button primary" disabled={busy} onClick={() => move({ type: 'allow', stamp })}>
          Allow
        </button>
        <button class="button" disabled={busy} onClick={() => move({ type: 'deny', stamp })}>
          Refuse
        </button>
      </div>
    </div>
  );
}

export function Master({ onTurn, ...props }: SeatProps<View> & { onTurn: boolean }): JSX.Element {
  const { view } = props;
  const [held, setHeld] = useState(false);
  const [kept, setKept] = useState(false);
  // The phone may be about to change hands.
  useEffect(() => setKept(false), [view.stamp, view.clues.length, view.clue?.word]);
  const showsKey = held || kept;
  const ours = view.you && view.you.team !== 'both' && !onTurn ? view.you.team : view.team;
  return (
    <>
      <Board view={view} showsKey={showsKey} />
      <div class="word-actions">
        <HoldButton onHold={setHeld} />
        <label class="cluster small">
          <input
            type="checkbox"
            role="switch"
            class="switch"
            checked={kept}
            onChange={() => setKept(!kept)}
          />
          Keep
        </label>
      </div>
      {showsKey && (
        <p>
          <strong>{capitalized(shownRole(ours, view.settings))}:</strong> {hiddenWords(view, ours).join(', ')}
        </p>
      )}
      <Appeal {...props} />
      {onTurn && view.denied && (
        <Problem
          text={`${capitalized(otherTeam(view.team))} didn’t allow “${view.denied}”. Give another clue.`}
        />
      )}
      {onTurn && !view.clue && <ClueForm key={view.stamp} {...props} />}
      {onTurn && view.clue && view.guesses === 0 && (
        <details key={shownClue(view.clue)}>
          <summary>Correct the clue</summary>
          <ClueForm {...props} />
        </details>
      )}
    </>
  );
}
