import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { CardView, View } from '../../../../lambda/games/code-words/rules/types';

interface Props {
  view: View;
  /** A CodeMaster's view holds every role, but the page shows them only on request. */
  showsKey?: boolean;
  selected?: string;
  onSelect?(word: string): void;
}

const ruler = document.createElement('canvas').getContext('2d');

/** The width in `em` of a card's longest word. */
function widthOf(text: string): number {
  if (!ruler) return text.length;
  ruler.font = `500 100px ${getComputedStyle(document.body).fontFamily}`;
  return Math.max(...text.split(' ').map((part) => ruler.measureText(part).width)) / 100;
}

function Face({ word, role }: Pick<CardView, 'word' | 'role'>): JSX.Element {
  return (
    <>
      <span class="word" style={{ '--width': widthOf(word) }}>
        {word}
      </span>{' '}
      {role && <span class="role">{role}</span>}
    </>
  );
}

export function Board({ view, showsKey = false, selected, onSelect }: Props): JSX.Element {
  const [, setFontLoaded] = useState(false);
  useEffect(() => void document.fonts.ready.then(() => setFontLoaded(true)), []);
  const widest = Math.max(...['neutral', ...view.cards.map(({ word }) => word)].map(widthOf));
  return (
    <ul
      class="word-board"
      aria-label="Board"
      data-key={showsKey}
      style={{ '--columns': view.columns, '--widest': widest }}
    >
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
