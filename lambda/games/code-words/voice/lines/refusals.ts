import { capitalized, counted, GAME_OVER, numberWord, wordedBy } from '../../../../game';
import { sayable } from '../../../../words/safety';
import { MOST_SEATS } from '../../rules/options';
import type { Refusal } from '../../rules/types';
import { spokenRole, spokenSize } from './phrases';

export const explain = wordedBy<Refusal, 'reason'>('reason', {
  over: GAME_OVER,
  stale: 'The game has moved on since then.',
  'no-teams': 'Teams can be changed and named only at a game night, in a game of two teams.',
  'not-your-team': 'Only the host can do that.',
  'has-seen-key': 'A CodeMaster has seen the key, so that has to wait for the next game.',
  'bad-team-name': 'Please pick another name for the team: a short, friendly one of its own.',
  'no-seat': 'Take a seat first.',
  seated: 'Leave your seat before you take another.',
  'masters-only': 'Only a CodeMaster can do that.',
  'guessers-only': "A CodeMaster can't guess or pass.",
  'host-only': "Only the host's Echo can send the key.",
  'clue-given': 'This turn already has its clue.',
  'guess-first': 'You have to make one guess before you can pass.',
  'not-one-word': 'A clue is one word and a number.',
  offensive: "That word can't be a clue here. Pick another.",
  'no-appeal': 'No clue is waiting for you to allow it.',
  'alexas-seat': 'Alexa is playing that seat.',
  'key-on-card': "The key went to the Alexa app, so the CodeMasters' seats are closed.",
  'held-key':
    "This phone has held the key, so it can't guess until the next board. To pass one phone around, the host can turn on One shared phone, or tell Alexa: we're sharing one phone.",
  'key-worn-out': 'Too many people have held this key. Ask the host for a new board.',
  'host-shares': 'Only the host can set up a shared phone.',
  'nobody-needs-key': "I'm giving the clues, so the key stays with me.",
  'nobody-plays': 'That would leave nothing for people to do.',
  'not-her-clue': "There's no clue of mine to change just now.",
  'last-turn': "This is the last turn, so there's none to spend on a different clue.",
  'your-clue': "It's your turn to give me a clue.",
  'no-house-rules': 'The two-way game has no house rules.',
  'table-full': `A game has at most ${MOST_SEATS} seats. Share a phone, or watch the big screen.`,
  'not-your-turn': ({ team }) => `It's ${capitalized(team)}'s turn.`,
  'no-clue': ({ team }) => `${capitalized(team)} needs a clue first.`,
  'seat-taken': ({ team }) => `${capitalized(team)} already has a CodeMaster.`,
  'clue-on-board': ({ card, word }) =>
    word === card.toLowerCase()
      ? `${capitalized(card)} is on the board, so it can't be a clue.`
      : `${capitalized(word)} is too close to ${card}, which is on the board.`,
  'two-words': ({ word }) => `${capitalized(word)} is two words, and a clue is one.`,
  'unknown-word': ({ word }) => `I don't know the word ${word}. Give me another, at no cost.`,
  'no-such-card': ({ word }) => `${capitalized(sayable(word))} isn't on the board.`,
  'already-revealed': ({ role, word, mode = 'teams' }) =>
    `${capitalized(word)} is already turned over: it was ${spokenRole(role, { mode })}.`,
  'no-such-deck': ({ deck }) => `There's no deck called ${sayable(deck)}.`,
  'too-many-deaths': (refusal) =>
    `That leaves a team too few cards. A ${spokenSize(refusal)} board takes at most ${counted(refusal.most, 'death card')}.`,
  'deck-too-small': (refusal) => tooSmall(refusal),
});

const MOST_WORDS_NAMED = 5;

function tooSmall(refusal: Refusal & { reason: 'deck-too-small' }): string {
  const { rows, columns, usable, dropped } = refusal;
  const short = counted(rows * columns - usable, 'word');
  const why = dropped.length > 0 ? ', leaving out sound-alikes, commands and rude words' : '';
  const named = dropped
    .filter(({ reason }) => reason !== 'rude')
    .slice(0, MOST_WORDS_NAMED)
    .map((word) => ` ${capitalized(word.text)} ${word.why}.`);
  return `That deck is ${short} short: a ${spokenSize(refusal)} board needs ${numberWord(rows * columns)}, and it has ${numberWord(usable)}${why}.${named.join('')}`;
}
