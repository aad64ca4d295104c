import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { LONGEST_LIST_NAME, readListName } from '../../../lambda/words/lists/list-name';
import { LARGEST_LIST_FILE, type ListChoices } from '../../../lambda/words/lists/types';
import { Field, Form, Problem } from '../shell/parts';
import { useAction } from '../shell/use-action';
import { DeckPreview } from './deck-preview';
import type { Shelf } from './shelves';
import { fetchPreview, fetchText, usePreview } from './use-preview';

export interface Draft {
  name: string;
  text: string;
}

interface Props {
  draft: Draft;
  shelf: Shelf;
  /** The names already on that shelf. */
  taken: string[];
  /** The cards on the board. */
  fewest: number;
  onSave(name: string, words: string[]): Promise<void>;
  onCancel(): void;
}

/** While there is typing to lose, closing the sheet round `inside` calls `ask` instead, and leaving the page asks too. */
function useCloseGuard(
  inside: { current: Element | null },
  guarded: boolean,
  ask: (close: () => void) => void,
): void {
  useLayoutEffect(() => {
    const sheet = inside.current?.closest('dialog');
    if (!guarded || !sheet) return;
    const listening = new AbortController();
    const { signal } = listening;
    const hold = (event: Event): void => {
      event.preventDefault();
      ask(() => sheet.close());
    };
    sheet.addEventListener('cancel', hold, { signal });
    // A browser lets a page refuse only the first Escape as a "cancel".
    addEventListener('keydown', (event) => event.key === 'Escape' && hold(event), { signal });
    addEventListener('beforeunload', (event) => event.preventDefault(), { signal });
    return () => listening.abort();
  }, [guarded]);
}

function DiscardQuestion(props: { onKeep(): void; onDiscard(): void }): JSX.Element {
  const keep = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => keep.current?.focus(), [props.onDiscard]);
  return (
    <div class="stack">
      <p role="alert">This deck is not saved. Discard what you typed?</p>
      <div class="spread">
        <button ref={keep} type="button" class="button" onClick={props.onKeep}>
          Keep editing
        </button>
        <button type="button" class="button danger" onClick={props.onDiscard}>
          Discard
        </button>
      </div>
    </div>
  );
}

export function DeckEditor({ draft, shelf, taken, fewest, onSave, onCancel }: Props): JSX.Element {
  const [name, setName] = useState(draft.name);
  const [text, setText] = useState(draft.text);
  // A saved deck has lost its headings already.
  const [choices, setChoices] = useState<ListChoices>(draft.text ? { keepFirstRow: true } : {});
  const [leaving, setLeaving] = useState<{ go(): void }>();
  const box = useRef<HTMLTextAreaElement>(null);
  const { run, problem } = useAction();
  const preview = usePreview(text, choices);
  const named = readListName(name);
  const replaces = 'value' in named && named.value !== draft.name && taken.includes(named.value);
  const changed = text !== draft.text || name !== draft.name;
  useCloseGuard(box, changed, (go) => setLeaving({ go }));

  /** Choices about one list mean nothing for another that takes its place. */
  function type(typed: string): void {
    const firstLine = (list: string): string | undefined => list.split('\n', 1)[0];
    if (!typed.includes(firstLine(text) ?? '') && Math.abs(typed.length - text.length) !== 1) setChoices({});
    setText(typed);
  }

  async function upload(file: File): Promise<void> {
    if (file.size > LARGEST_LIST_FILE) throw new Error('That file is too large to be a list of words.');
    const read = await fetchText(file);
    if (read.trim() === '') throw new Error('That file is empty.');
    setText(read);
    setChoices({});
    setName((typed) => typed || file.name.replace(/\.\w+$/, '').slice(0, LONGEST_LIST_NAME));
  }

  async function save(): Promise<void> {
    if ('problem' in named) throw new Error(named.problem);
    const { words, doubt } = await fetchPreview(text, choices);
    if (doubt) throw new Error('Choose the column that holds the words first.');
    await onSave(named.value, words);
  }

  return (
    <Form class="panel stack deck-editor" onSubmit={() => run(save)}>
      <label class="labelled">
        Words, one to a line or with commas between
        <textarea
          ref={box}
          class="field"
          required
          rows={5}
          value={text}
          onInput={(event) => type(event.currentTarget.value)}
        />
      </label>
      <label class="labelled">
        Or upload a text or CSV file
        <input
          type="file"
          accept=".txt,.csv,.tsv,text/*"
          onChange={({ currentTarget: { files } }) => {
            const file = files?.[0];
            if (file) void run(() => upload(file));
          }}
        />
      </label>
      {preview.deck && (
        <DeckPreview
          deck={preview.deck}
          fewest={fewest}
          choices={choices}
          onChoose={(chosen) => setChoices({ ...choices, ...chosen })}
        />
      )}
      <Problem text={preview.problem} />
      {preview.problem && Object.keys(choices).length > 0 && (
        <button type="button" class="button small" onClick={() => setChoices({})}>
          Undo my choice of rows and columns
        </button>
      )}
      <Field label="Deck name" required maxLength={LONGEST_LIST_NAME} value={name} onInput={setName} />
      <p class="muted">
        {shelf.room
          ? 'It is kept with your Alexa account, so you can ask for it by name.'
          : 'It is kept in this browser. Link this phone to an Echo first to ask for a deck by voice.'}
      </p>
      <Problem text={problem} />
      {leaving ? (
        <DiscardQuestion onKeep={() => setLeaving(undefined)} onDiscard={leaving.go} />
      ) : (
        <div class="spread">
          <button
            type="button"
            class="button"
            onClick={changed ? () => setLeaving({ go: onCancel }) : onCancel}
          >
            Cancel
          </button>
          <button class="button primary">{replaces ? `Replace “${named.value}”` : 'Save deck'}</button>
        </div>
      )}
    </Form>
  );
}
