import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { capitalized } from '../../../lambda/game/speech';
import type { ApiError } from '../shell/api';
import { ConfirmButton, Problem } from '../shell/parts';
import { currentRoute } from '../shell/route';
import { useAction } from '../shell/use-action';
import { DeckEditor, type Draft } from './deck-editor';
import { accountShelf, BROWSER_SHELF, listText, wasLinked, type Shelf } from './shelves';
import './decks.css';

/** The settings that name a deck: its name alone if the server knows it, and neither for no change. */
export interface DeckChoice {
  deck?: string;
  words?: string;
}

interface Props {
  builtIn: readonly string[];
  /** The cards on the board. */
  fewest: number;
  onChange(choice: DeckChoice): void;
}

interface Stocked {
  shelf: Shelf;
  names: string[];
}

/** Without a shelf, a built-in deck. */
interface Chosen {
  name: string;
  shelf?: Shelf;
}

const keyOf = ({ name, shelf }: Chosen): string => (shelf ? `${shelf.label}: ${name}` : name);

/** A link lasts as long as its room. Once that has closed, only the browser's decks are left. */
async function stock(shelf: Shelf): Promise<Stocked[]> {
  try {
    return [{ shelf, names: await shelf.names() }];
  } catch (error) {
    if ((error as ApiError).passing) throw error;
    return [];
  }
}

/** Chooses a built-in or custom deck, and makes, edits and deletes custom ones. It holds a form, so it can't sit in one. */
export function DeckPicker({ builtIn, fewest, onChange }: Props): JSX.Element {
  const { code } = currentRoute();
  const shelves = useMemo(() => [accountShelf(code) ?? [], BROWSER_SHELF].flat(), [code]);
  const unchanged: Chosen = { name: code ? '' : (builtIn[0] ?? '') };
  const [stocked, setStocked] = useState<Stocked[]>([]);
  const [chosen, setChosen] = useState(unchanged);
  const [draft, setDraft] = useState<Draft & { from?: Shelf }>();
  const { run, busy, problem } = useAction();

  const restock = async (): Promise<void> => setStocked((await Promise.all(shelves.map(stock))).flat());
  useEffect(() => void run(restock), []);

  async function choose(choice: Chosen): Promise<void> {
    const { name, shelf } = choice;
    const byName = !shelf || (code !== undefined && shelf.room === code);
    onChange(
      byName ? { deck: name || undefined } : { deck: name, words: JSON.stringify(await shelf.read(name)) },
    );
    setChosen(choice);
  }

  async function settleOn(choice: Chosen): Promise<void> {
    await restock();
    await choose(choice);
    setDraft(undefined);
  }

  const custom = stocked.flatMap(({ shelf, names }) => names.map((name) => ({ name, shelf })));
  const choices = [unchanged, ...builtIn.map((name) => ({ name })), ...custom];
  const option = (choice: Chosen): JSX.Element => (
    <option key={keyOf(choice)} value={keyOf(choice)}>
      {capitalized(choice.name) || 'The same deck'}
    </option>
  );
  const { shelf: home = BROWSER_SHELF, names: taken = [] } = stocked[0] ?? {};
  const { name, shelf } = chosen;
  const lapsed = stocked.length > 0 && !home.room && wasLinked();

  /** An edited deck leaves no copy under its old name, or on its old shelf. */
  async function save(saved: string, words: string[]): Promise<void> {
    const { from, name: oldName = '' } = draft ?? {};
    try {
      await home.save(saved, words, from === home ? oldName : undefined);
    } catch (error) {
      if (!home.room || (await stock(home)).length > 0) throw error;
      await restock();
      throw new Error("This phone's link has just lapsed. Save again to keep the deck in this browser.", {
        cause: error,
      });
    }
    if (from === BROWSER_SHELF && home !== from) await from.remove(oldName);
    await settleOn({ name: saved, shelf: home });
  }

  return (
    <div class="stack">
      <label class="labelled">
        Deck
        <select
          class="field"
          value={keyOf(chosen)}
          onChange={({ currentTarget: { value } }) =>
            run(() => choose(choices.find((choice) => keyOf(choice) === value) ?? unchanged))
          }
        >
          {code && option(unchanged)}
          {builtIn.map((name) => option({ name }))}
          {stocked.map(
            ({ shelf, names }) =>
              names.length > 0 && (
                <optgroup key={shelf.label} label={shelf.label}>
                  {names.map((name) => option({ name, shelf }))}
                </optgroup>
              ),
          )}
        </select>
      </label>
      {lapsed && (
        <p class="muted small">
          This phone's link to Alexa has lapsed. The decks in your Alexa account are safe. To reach them,
          start a game for phones on your Echo, open its room here, and say “Alexa, ask Color Code to link my
          phone.”
        </p>
      )}
      <Problem text={problem} />
      {draft ? (
        <DeckEditor
          draft={draft}
          shelf={home}
          taken={taken}
          fewest={fewest}
          onSave={save}
          onCancel={() => setDraft(undefined)}
        />
      ) : (
        <div class="cluster">
          <button
            type="button"
            class="button small"
            disabled={busy}
            onClick={() => setDraft({ name: '', text: '' })}
          >
            Make a deck
          </button>
          {shelf && (
            <>
              <button
                type="button"
                class="button small"
                onClick={() =>
                  run(async () => setDraft({ name, text: listText(await shelf.read(name)), from: shelf }))
                }
              >
                Edit
              </button>
              <ConfirmButton
                label="Delete"
                ask={`Delete “${name}”?`}
                onConfirm={() => run(() => shelf.remove(name).then(() => settleOn(unchanged)))}
              />
            </>
          )}
        </div>
      )}
    </div>
  );
}
