import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { View } from '../../../../lambda/games/code-words/rules/types';
import { cardLabel } from '../../../../lambda/games/code-words/voice/lines/phrases';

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

function Face({ word, label }: { word: string; label: string }): JSX.Element {
  return (
    <>
      <span class="word" style={{ '--width': widthOf(word) }}>
        {word}
      </span>{' '}
      {label && <span class="role">{label}</span>}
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
      {view.cards.map(({ word, role, revealed, missedBy }) => {
        const shown = revealed || showsKey || view.over ? role : null;
        const face = <Face word={word} label={cardLabel({ role: shown, missedBy }, view.settings)} />;
        return (
          <li
            key={word}
            data-role={shown}
            data-revealed={revealed}
            data-missed={!shown && missedBy === view.team}
          >
            {onSelect && !revealed && missedBy !== view.team ? (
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
