import { HOW_IS_IT_SCORED, type Guide } from '../../../../game';
import type { Types } from '../../rules/types';

const DEATH_CARD =
  'The death card is one hidden card that nobody wants. If you turn it over, you lose the game at once.';

export const KEY_MEANING =
  'The key shows which cards belong to which team. Only CodeMasters may see it, on a phone, or in the Alexa app if you say: send the key.';

export const GUIDE: Guide<Types> = {
  rules:
    "A CodeMaster gives a clue: one word, and how many cards it fits. The team guesses cards one at a time. A wrong card ends the turn, and the death card loses the game. Find all your team's cards first to win.",
  terms: {
    'key|secret key': KEY_MEANING,
    'code master|codemaster|spymaster|spy master':
      'The CodeMaster is the one player on a team who sees the key, and gives the clues.',
    guesser: "A guesser hears the CodeMaster's clue, and picks the cards.",
    'death card|black card|assassin': DEATH_CARD,
    'neutral|neutral card': 'A neutral card belongs to nobody. Turning it over ends your turn.',
    'bonus guess':
      "After as many right guesses as the clue's number, you may take one more, for a card that you missed earlier.",
    unlimited: 'With an unlimited clue, you may keep guessing for as long as you are right.',
    par: 'Par is how many turns a typical team needs on this board. Beat it for more stars.',
    'star|stars|rating':
      'A win at par earns three stars out of five, and each turn under par earns one more.',
    'turn limit|hard level':
      'At the hard level my clues are bold, and we lose if we need more than one turn over par.',
    'two way|two way game':
      'In the two-way game, you and I take turns to give clues. We each see only the cards that the other must find. To play it, say: take turns.',
    'house rules': 'With house rules I judge nothing. I just turn cards over and count.',
    deck: 'A deck is the list of words that the cards are dealt from. Ask: what decks are there?',
  },
  questions: {
    [HOW_IS_IT_SCORED]:
      'The first team to find all its cards wins. Playing together, fewer turns earn more stars.',
    'what (happens|if) [if] (we|i|you) (hit|pick|get|guess|turn over) the (death card|black card|assassin)':
      DEATH_CARD,
    'what (happens|if) [if] (we|i) (guess wrong|get it wrong|pick the wrong card)':
      "A wrong card ends your turn. If it's the other team's, it counts for them.",

    '(can (the|my|a) clue be (two words|a name|on the board|anything)|what (clues|words) are allowed)':
      "A clue is any one word that isn't on the board, or a form of one that is.",
    'what does the number (mean|stand for)': 'The number says how many of your cards the clue fits.',
    '(do we have to guess|(can|when can) we (pass|skip) without guessing)':
      'You must make one guess. After that, you can pass.',
    '[can we do] (kids|children) (against|versus) [the] (grown ups|adults|parents)':
      "I don't know who is who. To move someone, say: put Sam on blue.",
    'why do you (keep asking|always ask|keep checking)':
      'I can hear you talking it over, so I check. To skip that, say: we guess, and the card.',
    'why do (we|i) need a phone':
      'Whoever gives clues has to see which cards are whose. Without a phone, I can give the clues.',
  },
  lesson: {
    before: ({ view }) =>
      view.clue
        ? `Let's do a turn together. Find a card that ${view.clue.word} makes you think of. Then say: we guess, and that card.`
        : "Let's do a turn together. CodeMaster, find two of your cards on the key that share something. Then say one word for it, and how many, like: ocean for two.",
    after: ({ view }) =>
      view.clue && view.guesses === 0
        ? 'Now the team picks a card that fits. Say: we guess, and the card.'
        : 'A right card lets you guess again, or pass. Any other card ends the turn.',
  },
};
