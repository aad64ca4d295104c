import type { JSX } from 'preact';
import type { DeckReport, ListChoices } from '../../../lambda/words/lists/types';
import { Toggle } from '../shell/parts';

interface Props {
  deck: DeckReport;
  /** The cards on the board. */
  fewest: number;
  choices: ListChoices;
  onChoose(changed: ListChoices): void;
}

function ColumnPicker({ deck: { columns, doubt }, choices, onChoose }: Props): JSX.Element {
  const taken = columns.filter((column) => column.taken);
  const guessed = taken.length === 1 ? taken[0]?.column : taken.length === columns.length ? 'all' : '';
  const value = choices.column ?? (doubt ? '' : guessed);
  return (
    <label class="labelled">
      {doubt ? 'Which column holds the words?' : 'Words from'}
      <select
        class="field"
        value={String(value)}
        onChange={({ currentTarget: { value } }) =>
          onChoose({ column: value === 'all' ? value : Number(value) })
        }
      >
        {value === '' && (
          <option value="" disabled>
            {doubt ? 'Choose a column' : `Columns ${taken.map(({ column }) => column).join(', ')}`}
          </option>
        )}
        {columns.map(({ column, name }) => (
          <option key={column} value={String(column)}>
            Column {column}: {name}
          </option>
        ))}
        <option value="all">Every column</option>
      </select>
    </label>
  );
}

/** What was taken from a list, what was left and why, and the ways to correct that. */
export function DeckPreview(props: Props): JSX.Element {
  const { deck, fewest, choices, onChoose } = props;
  const { dealt, leftOut } = deck;
  const short = fewest - dealt.length;
  return (
    <>
      {deck.columns.length > 1 && <ColumnPicker {...props} />}
      <Toggle
        label="Keep the first row"
        on={choices.keepFirstRow ?? deck.keptFirstRow}
        onChange={(keepFirstRow) => onChoose({ keepFirstRow })}
      />
      {deck.note && <p>{deck.note}</p>}
      <p role="status">
        <strong>{dealt.length === 1 ? '1 word' : `${dealt.length.toLocaleString('en-US')} words`}.</strong>
        {short > 0 && ` This board needs ${fewest}, so add ${short} more or choose a smaller board.`}
      </p>
      <ul class="deck-preview" aria-label="Preview" tabIndex={0}>
        {dealt.map((word) => (
          <li key={word}>{word}</li>
        ))}
      </ul>
      {leftOut.length > 0 && (
        <>
          <p>
            <strong>Left out:</strong>
          </p>
          <ul class="deck-left-out" aria-label="Left out" tabIndex={0}>
            {leftOut.map(({ text, why }, place) => (
              <li key={place}>
                <strong>“{text}”</strong> {why}.
              </li>
            ))}
          </ul>
        </>
      )}
    </>
  );
}
