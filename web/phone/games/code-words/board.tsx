import type { JSX } from 'preact';
import type { CardView, View } from '../../../../lambda/games/code-words/rules/types';

interface Props {
  view: View;
  /** A CodeMaster's view holds every role, but the page shows them only on request. */
  showsKey?: boolean;
  selected?: string;
  onSelect?(word: string): void;
}

function Face({ word, role }: Pick<CardView, 'word' | 'role'>): JSX.Element {
  const letters = Math.max(...word.split(' ').map((part) => part.length));
  return (
    <>
      <span class="word" style={{ '--letters': letters }}>
        {word}
      </span>{' '}
      {role && <span class="role">{role}</span>}
    </>
  );
}

export function Board({ view, showsKey = false, selected, onSelect }: Props): JSX.Element {
  return (
    <ul class="word-board" aria-label="Board" data-key={showsKey} style={{ '--columns': view.columns }}>
      {view.cards.map(({ word, role, revealed }) => {
        const shown = revealed || showsKey || view.over ? role : null;
        const face = <Face word={word} role={shown} />;
        return (
          <li key={word} data-role={shown} data-revealed={revealed}>
            {onSelect && !revealed ? (
              <button class="word-card" aria-pressed={word === selected} onClick={() => onSelect(word)}>
                {face}
              </button>
            ) : (
              <div class="word-card">
                {face}
                {shown && !revealed && <span class="visually-hidden">, not turned over</span>}
              </div>
            )}
          </li>
        );
      })}
    </ul>
  );
}
