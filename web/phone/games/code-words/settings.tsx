import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import {
  DEFAULTS,
  faultIn,
  mixOf,
  settled,
  SIDE_LENGTH,
} from '../../../../lambda/games/code-words/rules/options';
import { stakesOf } from '../../../../lambda/games/code-words/rules/stakes';
import { PEOPLE, type Options, type Role, type View } from '../../../../lambda/games/code-words/rules/types';
import { shownRole } from '../../../../lambda/games/code-words/voice/lines/phrases';
import { DECK_NAMES } from '../../../../lambda/words/deck-names';
import { DeckPicker, type DeckChoice } from '../../decks/deck-picker';
import type { SeatProps, SettingsProps } from '../../game-page';
import { Toggle } from '../../shell/parts';
import { useSettings } from '../../shell/use-settings';
import { HostTimer, TimerField } from './timer';

type Choices<Name extends keyof Options> = [Options[Name], string][];

function numbers(least: number, most: number): [number, string][] {
  return Array.from({ length: most - least + 1 }, (_, index) => [least + index, String(least + index)]);
}

const LENGTHS = numbers(SIDE_LENGTH.least, SIDE_LENGTH.most);
const MOST_DEATHS_OFFERED = 8;
const SIDES: Choices<'alexaClues'> = [
  ['none', 'Nobody'],
  ['red', 'Red'],
  ['blue', 'Blue'],
  ['both', 'Both teams'],
];

const SHARED_PHONE = 'One shared phone';

export function Host(props: SeatProps<View>): JSX.Element {
  const { view, move } = props;
  return (
    <>
      <HostTimer {...props} />
      <Toggle
        label={SHARED_PHONE}
        on={view.settings.sharedPhone ?? false}
        onChange={(on) => move({ type: 'share-phone', on })}
      />
      <p class="muted small">
        Lets a phone that has shown the key guess too. Everyone is told that it is on.
      </p>
    </>
  );
}

export function Settings({ view, onChange }: SettingsProps<View>): JSX.Element {
  const [deck, setDeck] = useState<DeckChoice>({});
  const [edits, setEdits] = useState<Partial<Options>>({});
  const [options, change] = useSettings(view?.settings ?? DEFAULTS, setEdits);
  useLayoutEffect(() => onChange({ ...edits, ...deck }), [edits, deck]);

  function choose<Name extends Exclude<keyof Options, 'turnSeconds'>>(
    label: string,
    name: Name,
    choices: Choices<Name>,
    also?: (value: Options[Name]) => Partial<Options>,
  ): JSX.Element {
    const pick = (index: number): void => {
      const value = choices[index]?.[0] ?? options[name];
      change({ [name]: value, ...also?.(value) });
    };
    return (
      <label class="labelled">
        {label}
        <select
          class="field"
          value={String(options[name])}
          onChange={(event) => pick(event.currentTarget.selectedIndex)}
        >
          {choices.map(([value, text]) => (
            <option key={text} value={String(value)}>
              {text}
            </option>
          ))}
        </select>
      </label>
    );
  }

  const toggle = (label: string, name: 'extraWord' | 'houseRules' | 'sharedPhone'): JSX.Element => (
    <Toggle label={label} on={options[name] ?? false} onChange={(on) => change({ [name]: on })} />
  );

  const teams = options.mode === 'teams';
  const twoWay = options.mode === 'two-way';
  const stakes = stakesOf(settled(options));
  const mix = Object.entries(mixOf(options)).filter(([, count]) => count > 0);
  return (
    <>
      {choose(
        'Game',
        'mode',
        [
          ['teams', 'Red against Blue'],
          ['together', 'Together, with Alexa'],
          ['two-way', 'Two-way: swap clues with Alexa'],
        ],
        (mode) => ({ alexaClues: mode === 'teams' ? 'none' : 'both', alexaGuesses: 'none' }),
      )}
      <DeckPicker builtIn={DECK_NAMES} fewest={options.rows * options.columns} onChange={setDeck} />
      <div class="word-settings">
        {choose('Rows', 'rows', LENGTHS)}
        {choose('Columns', 'columns', LENGTHS)}
        {choose('Death cards', 'deaths', numbers(0, Math.max(MOST_DEATHS_OFFERED, options.deaths)))}
        {teams &&
          choose('First to play', 'first', [
            ['red', 'Red'],
            ['blue', 'Blue'],
          ])}
        {teams && choose('Alexa’s clues for', 'alexaClues', SIDES)}
        {teams && choose('Alexa guesses for', 'alexaGuesses', SIDES)}
        {options.mode === 'together' &&
          choose(
            'Clues from',
            'alexaClues',
            [
              ['both', 'Alexa'],
              ['none', 'You'],
            ],
            (side) => ({ alexaGuesses: side === 'both' ? 'none' : 'both' }),
          )}
        {!teams &&
          choose('Level', 'difficulty', [
            ['cautious', 'Easy'],
            ['normal', 'Normal'],
            ['bold', 'Hard'],
          ])}
        {teams &&
          options.alexaClues !== 'none' &&
          choose('Her style', 'difficulty', [
            ['cautious', 'Cautious'],
            ['normal', 'Normal'],
            ['bold', 'Bold'],
          ])}
        {!view && (
          <TimerField seconds={options.turnSeconds} onChange={(turnSeconds) => change({ turnSeconds })} />
        )}
      </div>
      {teams && toggle('First team has an extra card', 'extraWord')}
      {!twoWay && toggle('House rules: just reveal and count', 'houseRules')}
      {!view && toggle(SHARED_PHONE, 'sharedPhone')}
      {!faultIn(options) && (
        <p class="muted small">
          {twoWay ? 'Each side of the key' : 'Cards'}:{' '}
          {mix
            .map(
              ([role, count]) =>
                `${count} ${twoWay && role === PEOPLE ? 'to find' : shownRole(role as Role, options)}`,
            )
            .join(', ')}
          .{stakes && ` Par is ${stakes.par} turns.`}
          {stakes?.turnLimit && ` You lose after ${stakes.turnLimit}.`}
        </p>
      )}
    </>
  );
}
