// Nothing here is given the secret, so no hint can leak it.
export { candidates, firstWrongTurn, isPossibleScore } from './candidates';
export { type Fact, knownFacts, unusedFact } from './facts';
export { type Objection, objection } from './objection';
export { type HelpfulTurn, mostHelpfulTurn } from './review';
export { suggestGuess } from './suggestion';
