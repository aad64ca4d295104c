import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { LONGEST_SENTENCE } from '../../simulator/protocol';
import { buttonForKey } from './echo-buttons';
import type { Line, VirtualEcho } from './virtual-echo';
import { canListen } from './voice';

const SPEAKERS: Partial<Record<Line['from'], string>> = { you: 'You: ', alexa: 'Alexa: ' };

function Welcome(): JSX.Element {
  return (
    <div class="welcome stack">
      <h2>Pull up a chair.</h2>
      <p class="muted">This is the real skill on a make-believe Echo. There are three ways to play:</p>
      <ul>
        <li data-color="red">
          <strong>Say it.</strong> Type what you would say to Alexa, or pick a suggestion.
        </li>
        <li data-color="green">
          <strong>Press it.</strong> Click the Echo Buttons, or use keys 1&nbsp;to&nbsp;4.
        </li>
        <li data-color="blue">
          <strong>Tap it.</strong> The screen takes touches, clicks and the arrow keys.
        </li>
      </ul>
    </div>
  );
}

function Composer({ echo, suggestions }: { echo: VirtualEcho; suggestions: string[] }): JSX.Element {
  const { status, recording } = echo.state;
  const input = useRef<HTMLInputElement>(null);
  const [draft, setDraft] = useState('');
  const forButtons = status?.hearsButtons && status.session === 'waiting';

  // More suggestions push the box down, which on a phone is behind the keyboard.
  useLayoutEffect(() => {
    if (document.activeElement === input.current) input.current?.scrollIntoView({ block: 'nearest' });
  }, [suggestions.join()]);

  function submit(event: Event): void {
    event.preventDefault();
    const text = input.current?.value.trim();
    const buttons = [...(text ?? '').replaceAll(' ', '')].map(buttonForKey);
    // With the microphone shut, a line of nothing but the buttons' digits presses them.
    if (forButtons && buttons.every((button) => button !== undefined))
      buttons.forEach((button) => echo.press(button));
    else if (text) echo.say(text);
    setDraft('');
  }

  function suggest(text: string, { detail: clicks }: MouseEvent): void {
    echo.say(text);
    // The suggestion is about to go, and would take a keyboard user's place with it.
    if (clicks === 0) input.current?.focus();
  }

  return (
    <>
      <div class="suggestions cluster" role="group" aria-label="Things to say">
        {suggestions.map((text) => (
          <button key={text} class="chip" onClick={(event) => suggest(text, event)}>
            {text}
          </button>
        ))}
      </div>
      <form class="composer" onSubmit={submit}>
        <input
          ref={input}
          class="field"
          name="sentence"
          aria-label="Say something to Alexa"
          placeholder={forButtons ? 'Type, or enter 1-4' : 'Type to Alexa'}
          autocomplete="off"
          maxLength={LONGEST_SENTENCE}
          value={draft}
          onInput={({ currentTarget }) => setDraft(currentTarget.value)}
        />
        {canListen && (
          <button
            type="button"
            class="button talk"
            aria-label="Talk"
            aria-pressed={recording}
            onClick={() => void echo.talk()}
          >
            <svg viewBox="0 0 24 24" aria-hidden="true">
              <path d="M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5.5 11a6.5 6.5 0 0 0 13 0M12 18v3" />
            </svg>
          </button>
        )}
        <button class="button primary">Say</button>
      </form>
    </>
  );
}

export function Conversation({ echo }: { echo: VirtualEcho }): JSX.Element {
  const { lines, status } = echo.state;
  const log = useRef<HTMLDivElement>(null);
  const isOpen = status !== undefined && status.session !== 'closed';
  const suggestions = [...new Set([...(status?.suggestions ?? []), ...(isOpen ? ['help'] : [])])];
  // Suggestions change how much room the transcript has.
  useLayoutEffect(() => {
    if (lines.length > 0) log.current?.scrollTo({ top: log.current.scrollHeight });
  }, [lines, suggestions.join()]);

  return (
    <section class="conversation panel" aria-label="Conversation">
      {status?.room && (
        <p class="room cluster">
          <span>
            Room <strong>{status.room.code}</strong>
          </span>
          <a class="button primary" href={status.room.url} target="_blank" rel="noreferrer">
            Open its phone page
          </a>
        </p>
      )}
      <div class="transcript" role="log" aria-label="Transcript" tabIndex={0} ref={log}>
        {lines.length === 0 && <Welcome />}
        {lines.map(({ id, from, text }) => (
          <p key={id} class={from === 'fault' ? 'notice' : 'line'} data-from={from}>
            <span class="visually-hidden">{SPEAKERS[from]}</span>
            {text}
          </p>
        ))}
      </div>
      <Composer echo={echo} suggestions={suggestions} />
    </section>
  );
}
