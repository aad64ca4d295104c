import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { offersDifferentClue } from '../../../../lambda/games/code-words/rules/options';
import type { View } from '../../../../lambda/games/code-words/rules/types';
import type { SeatProps } from '../../game-page';
import { ConfirmButton } from '../../shell/parts';
import { Board } from './board';

export function Guesser({ view, busy, move, onTurn }: SeatProps<View> & { onTurn: boolean }): JSX.Element {
  const { stamp, settings, clue, guesses, cards } = view;
  const [choice, setChoice] = useState<{ word: string; stamp: string }>();
  const mayGuess = settings.houseRules || (onTurn && clue !== null);
  const selected = cards.find(
    (card) => card.word === choice?.word && !card.revealed && choice.stamp === stamp,
  )?.word;
  if (view.heldKey) {
    return (
      <>
        <Board view={view} />
        <p role="status">
          This phone has held the key, so it can’t guess until the next board. To pass one phone around, the
          host can turn on “One shared phone”, or tell Alexa “we’re sharing one phone”.
        </p>
      </>
    );
  }
  const select = (word: string): void => setChoice(word === selected ? undefined : { word, stamp });
  return (
    <>
      <Board view={view} selected={selected} onSelect={mayGuess ? select : undefined} />
      {mayGuess ? (
        <div class="word-actions">
          <button
            class="button primary"
            disabled={busy || !selected}
            onClick={() => move({ type: 'guess', word: selected, stamp })}
          >
            {selected ? `Guess ${selected}` : 'Select a card'}
          </button>
          <button
            class="button"
            disabled={busy || !onTurn || (guesses === 0 && !settings.houseRules)}
            onClick={() => move({ type: 'pass', stamp })}
          >
            Pass
          </button>
        </div>
      ) : (
        <p class="muted">
          {onTurn ? 'You can guess once your team has a clue.' : 'Wait for your team’s turn.'}
        </p>
      )}
      {onTurn && offersDifferentClue(view) && (
        <ConfirmButton
          label="Ask for a different clue"
          ask="It costs a turn. Go ahead?"
          onConfirm={() => move({ type: 'different-clue', stamp })}
        />
      )}
    </>
  );
}
