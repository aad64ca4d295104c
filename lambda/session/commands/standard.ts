import { TWO_NUMBERS, type Phrases, type StandardCommand } from '../../game';

/** What players say in any game. The one in play answers through `voice.commands`, so no game borrows another's phrases. */
export const STANDARD_COMMANDS: Record<StandardCommand, Phrases & { intent: string }> = {
  score: {
    intent: 'ScoreIntent',
    samples: [
      "(what's|what is|tell me|tell us) the score",
      'what the score is',
      "(who's|who is) (winning|ahead|leading|in the lead)",
      'who won',
      "(what's|what is|read|show|tell me) the leaderboard",
      'how many [cards] does (red|blue) have [left]',
      'how many cards are left',
      'how many [cards] (do we have left|do we need|to go)',
    ],
  },
  bestScore: {
    intent: 'BestScoreIntent',
    samples: [
      "[what's|what is|tell me] (my|our) (best score|high score|best|record)",
      'what (my|our) (best score|high score|record) is',
      "(what's|what is) my best [score] for {firstNumber} by {secondNumber}",
    ],
    slots: TWO_NUMBERS,
  },
  bestScores: {
    intent: 'AllBestScoresIntent',
    samples: ['[what are|tell me|read|list] [all] (my|our) (best scores|high scores|records)'],
  },
  review: {
    intent: 'ReviewIntent',
    samples: [
      'how did (i|we) do',
      'how (i|we) did',
      'how (am i|are we) doing',
      'review (my|our|the) game',
      '(which|what) guess helped [the] most',
      'how many (turns|guesses) would you (need|have needed)',
    ],
  },
  howManyLeft: { intent: 'HowManyLeftIntent', samples: ['how many [are] left'] },
  whatsLeft: {
    intent: 'WhatsLeftIntent',
    samples: [
      "[read] (what's|what is) left [on the board]",
      "(what's|what is) [still] possible",
      '(what|which) (cards|words) are left',
      'read the remaining (cards|words)',
    ],
  },
  whoseTurn: {
    intent: 'WhoseTurnIntent',
    samples: ["(whose|who's) (turn|go) is it", 'whose turn [it is]', "who's (next|up)"],
  },
  news: {
    intent: 'NewsIntent',
    samples: [
      '[is there|for|if there is] any news',
      "(what's|what is|for|read|tell me) the (news|latest)",
      "what's new",
      "(what|what's|what has) happened",
      '(any|read the) [new|latest] reports',
    ],
  },
  history: {
    intent: 'HistoryIntent',
    samples: [
      'what (have|did) (i|we|you) (guessed|guess|tried|try) [before|so far|already]',
      "what (i've|i have|we've|i) guessed [before|so far]",
      '(read|list|repeat|tell me|what are|what were) [all] (my|our|your|the) [previous|past] guesses',
      '(read|list) my guesses from turn {turnNumber}',
      '(read|tell me|show me) the history',
      "(read|say|tell me|what's|what is|what was) (the|our) chain",
      'what words have (we|been) played',
    ],
    slots: { turnNumber: 'AMAZON.NUMBER' },
  },
  readBoard: {
    intent: 'ReadBoardIntent',
    samples: [
      '(read|repeat|say|tell us|tell me) [out] the [whole] (board|cards|words)',
      "what's on the board",
      'what are the (cards|words)',
    ],
  },
  hint: {
    intent: 'HintIntent',
    samples: [
      '[give me|give us|can i have|can we have|can i get|i need|we need|i want|for] (a|another|a bigger|one more) hint',
      '(give me|can i have|i need) a clue',
      "(i'm|i am|we're) stuck",
      'what should (i|we) (guess|try) [next]',
      'suggest a (guess|code)',
    ],
  },
  undo: {
    intent: 'UndoIntent',
    samples: [
      'undo (that|it|my answer|my last answer|the last one)',
      'take (that|it) back',
      'i made a mistake',
      'you misheard [me]',
      "that's not what i said",
    ],
  },
  giveUp: {
    intent: 'GiveUpIntent',
    samples: [
      '[i|we] give up',
      '(tell me|reveal|what is|show me) the (answer|secret|secret code)',
      'reveal the code',
      'i (surrender|quit)',
      'i (forgot|forget) [my code|it]',
    ],
  },
  // Alexa hears "skip" and "next" as this.
  next: { intent: 'AMAZON.NextIntent', samples: ['next slot'] },
  ready: {
    intent: 'CountDownIntent',
    samples: ["(we're|we are|i'm|i am) ready", 'count (us|it) (down|in)', 'count down'],
  },
  size: {
    intent: 'SizeIntent',
    samples: ['[play|make it] {firstNumber} by {secondNumber}'],
    slots: TWO_NUMBERS,
  },
  youGuess: { intent: 'YouGuessIntent', samples: ['you guess', 'you be the guesser', 'your turn to guess'] },
  withAlexa: { intent: 'WithYouIntent', samples: ['[play] with (you|me|alexa)', 'you and me', 'by myself'] },
  twoHere: {
    intent: 'SomeoneHereIntent',
    samples: [
      '[play] [with] (someone|somebody|a friend) here',
      "[there are|there's|the] two of us [here]",
      'out loud',
    ],
  },
};
