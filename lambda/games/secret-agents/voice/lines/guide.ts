import type { Guide } from '../../../../game';
import type { Types } from '../../rules/types';

export const GUIDE: Guide<Types> = {
  rules:
    "Everyone joins on a phone, and gets a secret team and its code words. Slip your words into conversation. Report an agent who says one of yours as a friend, and one who says another team's as an enemy. Most points wins.",
  terms: {
    'agent number': 'Your agent number is one that you pick and wear, so that others can report you.',
    undercover:
      "In the undercover game, even your number is secret. You win by matching an enemy's number to their name.",
    'friend|ally': 'A friend is an agent on your team, with the same code words as you.',
    'friend claim': 'A friend claim is a report that an agent is on your team. A wrong one costs points.',
    enemy: 'An enemy is an agent on any other team.',
    report: 'A report is what you send from your phone when you hear a code word.',
    'intercept|interception':
      'You intercept a word by sending it from your phone. Its owner then learns your number.',
  },
  questions: {
    '(how long (does this|does it|does the game|will this|will it) (last|take|go on)|when does (it|the game|the party) end)':
      'It lasts until the host says: end the party.',
    '(how do i report [someone|an agent]|i (heard|caught|want to report) (agent|someone|somebody) [say|saying]|i (think|know) agent is)':
      'Report that on your phone or by text, so that it stays secret.',
    '(what are my (words|code words)|what team am i on|who is on my team)':
      'That is secret, so it is only on your phone.',
    "what if (someone|somebody|i|we) (has no|doesn't have a|don't have a) phone":
      'Two guests can share one phone, and play as one agent.',
    'can we play [it|this] without phones': 'No, the secret words come by phone. The other games need none.',
    'can (people|someone|i) (join late|still join|leave early)': 'Yes, guests can join or leave at any time.',
  },
  lesson: {
    before: () =>
      'Join on your phone, and read your secret words. Drop one into a chat. When somebody else says one of yours, report their number as a friend.',
    after: () => '',
  },
};
