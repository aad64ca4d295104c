import { miss, move, say } from '../../../../game/actions';
import { counted, numberWord } from '../../../../core/numbers';
import { capitalized } from '../../../../game/speech';
import { sayable } from '../../../../words/safety';
import { mayBeAllowed } from '../../rules/moves';
import { alexaIs, MOST_SEATS, otherTeam } from '../../rules/options';
import { spokenRole, spokenSize } from './phrases';
import type { Refusal, WordsAction, WordsScene } from '../../rules/types';

export function explain(refusal: Refusal): string {
  switch (refusal.reason) {
    case 'over':
      return 'That game is over.';
    case 'stale':
      return 'The game has moved on since then.';
    case 'no-seat':
      return 'Take a seat first.';
    case 'seated':
      return 'Leave your seat before you take another.';
    case 'masters-only':
      return 'Only a CodeMaster can do that.';
    case 'guessers-only':
      return "A CodeMaster can't guess or pass.";
    case 'host-only':
      return "Only the host's Echo can send the key.";
    case 'clue-given':
      return 'This turn already has its clue.';
    case 'guess-first':
      return 'You have to make one guess before you can pass.';
    case 'not-one-word':
      return 'A clue is one word and a number.';
    case 'offensive':
      return "That word can't be a clue here. Pick another.";
    case 'no-appeal':
      return 'No clue is waiting for you to allow it.';
    case 'alexas-seat':
      return 'Alexa is playing that seat.';
    case 'key-on-card':
      return "The key went to the Alexa app, so the CodeMasters' seats are closed.";
    case 'nobody-needs-key':
      return "I'm giving the clues, so the key stays with me.";
    case 'nobody-plays':
      return 'That would leave nothing for people to do.';
    case 'table-full':
      return `A game has at most ${MOST_SEATS} seats. Share a phone, or watch the big screen.`;
    case 'not-your-turn':
      return `It's ${capitalized(refusal.team)}'s turn.`;
    case 'no-clue':
      return `${capitalized(refusal.team)} needs a clue first.`;
    case 'seat-taken':
      return `${capitalized(refusal.team)} already has a CodeMaster.`;
    case 'clue-on-board':
      return refusal.word === refusal.card.toLowerCase()
        ? `${capitalized(refusal.card)} is on the board, so it can't be a clue.`
        : `${capitalized(refusal.word)} is too close to ${refusal.card}, which is on the board.`;
    case 'two-words':
      return `${capitalized(refusal.word)} is two words, and a clue is one.`;
    case 'unknown-word':
      return `I don't know the word ${refusal.word}. Give me another, at no cost.`;
    case 'no-such-card':
      return `${capitalized(sayable(refusal.word))} isn't on the board.`;
    case 'already-revealed':
      return `${capitalized(refusal.word)} is already turned over: it was ${spokenRole(refusal.role)}.`;
    case 'no-such-deck':
      return `There's no deck called ${sayable(refusal.deck)}.`;
    case 'too-many-deaths':
      return `That leaves a team too few cards. A ${spokenSize(refusal)} board takes at most ${counted(refusal.most, 'death card')}.`;
    case 'deck-too-small':
      return tooSmall(refusal);
  }
}

function tooSmall(refusal: Refusal & { reason: 'deck-too-small' }): string {
  const { rows, columns, usable, dropped } = refusal;
  const short = counted(rows * columns - usable, 'word');
  const why = dropped ? ', leaving out sound-alikes, commands and rude words' : '';
  return `That deck is ${short} short: a ${spokenSize(refusal)} board needs ${numberWord(rows * columns)}, and it has ${numberWord(usable)}${why}.`;
}

export function onRefusal(refusal: Refusal, { view }: WordsScene): WordsAction[] | undefined {
  if (!mayBeAllowed(refusal)) return undefined;
  const { word, count } = refusal;
  const { settings, stamp } = view;
  const dropWord = view.unnumbered ? [move({ type: 'clue-word' } as const)] : [];
  const judge = otherTeam(view.team);
  if (count === undefined || settings.mode === 'together' || alexaIs(settings, 'master', judge))
    return [...dropWord, miss(explain(refusal))];
  return [
    ...dropWord,
    say(explain(refusal)),
    {
      type: 'offer',
      ask: `${capitalized(judge)} CodeMaster, will you allow it?`,
      yes: [move({ type: 'clue', word, count, stamp, allowed: true, correction: true })],
      no: [say("Then it doesn't count.")],
    },
  ];
}
