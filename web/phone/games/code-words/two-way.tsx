import type { JSX } from 'preact';
import { ALEXA, type View } from '../../../../lambda/games/code-words/rules/types';
import { sideLists } from '../../../../lambda/games/code-words/voice/lines/two-way';
import type { SeatProps } from '../../game-page';
import { Board } from './board';
import { Guesser } from './guesser';
import { ClueForm } from './master';
import { Guesses } from './status';

function Side({ view }: { view: View }): JSX.Element {
  return (
    <>
      {sideLists(view).map(([heading, words]) => (
        <p key={heading}>
          <strong>{heading}:</strong> {words.join(', ')}
        </p>
      ))}
    </>
  );
}

/** She guesses the moment that she has a clue, so the page must tell what became of it. */
function LastTurn({ view }: { view: View }): JSX.Element | null {
  const last = view.clues.at(view.clue ? -2 : -1);
  if (!last?.guessed || last.team !== ALEXA) return null;
  return (
    <p role="status">
      For <strong>{last.word}</strong>, <Guesses clue={last} />
    </p>
  );
}

/** One seat does both jobs. Its side of the key says nothing of Alexa's clues, so it is put away while guessing. */
export function TwoWay(props: SeatProps<View>): JSX.Element {
  const { view } = props;
  return (
    <>
      <LastTurn view={view} />
      {view.team === ALEXA ? (
        <>
          <Board view={view} showsKey />
          <Side view={view} />
          <ClueForm key={view.stamp} {...props} />
        </>
      ) : (
        <>
          <Guesser {...props} onTurn />
          <details>
            <summary>Your side of the key</summary>
            <Side view={view} />
          </details>
        </>
      )}
    </>
  );
}
