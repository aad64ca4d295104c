import type { Response } from 'ask-sdk-model';
import type { Line, Speech } from '../game/speech';
import type { Reply } from '../session/exchange';
import { LINES } from '../session/lines';

/** Alexa refuses a response of over 24 KB. The rest is for the envelope. */
const MOST_BYTES = 24 * 1024 - 512;
/** Her limit for speech as SSML, and for a card. */
const MOST_CHARACTERS = 8000;
const LONG_SPEECH_BYTES = 1000;
/** No line is cut to less, so an ordinary sentence is said whole or not at all. */
const SHORTEST_CUT = 200;

/** A reply, and whether its screen does without the game's own drawing. */
export type Fitted = Reply & { plain?: boolean };

const bytesOf = (json: object = {}): number => Buffer.byteLength(JSON.stringify(json));

const lengthOf = (line: Line): number => (typeof line === 'string' ? line.length : 0);

/** The start of a text, to the end of a word if it has spaces. */
function startOf(text: string, length: number): string {
  const start = text.slice(0, length).replace(/\p{Cs}$/u, '');
  return start.replace(/[,;:.]? \S*$/, '');
}

/** Speech a little shorter: its longest lines are cut, or else it loses its middle. It keeps its first line and its last. */
function shortened(speech: Speech): Speech | undefined {
  const most = Math.floor(Math.max(0, ...speech.map(lengthOf)) * 0.8);
  if (most < SHORTEST_CUT) {
    const kept = speech.filter((line) => line !== LINES.skipped);
    const ends = Math.floor(kept.length * 0.4);
    return ends > 0 ? [...kept.slice(0, ends), LINES.skipped, ...kept.slice(-ends)] : undefined;
  }
  return speech.map((line) => {
    if (typeof line !== 'string' || line.length <= most) return line;
    return startOf(line, most - LINES.andSoOn.length) + LINES.andSoOn + (line.endsWith('?') ? '?' : '.');
  });
}

function ssmlLength({ outputSpeech }: Pick<Response, 'outputSpeech'> = {}): number {
  return outputSpeech?.type === 'SSML' ? outputSpeech.ssml.length : 0;
}

/** The reply with the least loss that brings it nearer to fitting, or nothing if it fits. */
function shed(reply: Fitted, response: Response): Fitted | undefined {
  const { speech, ending, card, display, listenFor, plain } = reply;
  const lessSpeech = (): Fitted | undefined => {
    const shorter = shortened(speech);
    return shorter && { ...reply, speech: shorter };
  };
  const lessCard = (): Fitted | undefined =>
    card && { ...reply, card: { ...card, text: `${startOf(card.text, card.text.length * 0.8)}…` } };
  const lessReprompt = (): Fitted | undefined => {
    const reprompt = ending.kind === 'listen' && shortened(ending.reprompt);
    return reprompt ? { ...reply, ending: { kind: 'listen', reprompt } } : undefined;
  };

  if (ssmlLength(response) > MOST_CHARACTERS) return lessSpeech();
  if (ssmlLength(response.reprompt) > MOST_CHARACTERS) return lessReprompt();
  if (Object.values(card ?? {}).join('').length > MOST_CHARACTERS) return lessCard();
  if (bytesOf(response) <= MOST_BYTES) return undefined;

  if (listenFor) return { ...reply, listenFor: undefined };
  // A minute of listing is worth less than the screen or the card that shows the same.
  const long = bytesOf(response.outputSpeech) > LONG_SPEECH_BYTES && lessSpeech();
  if (long) return long;
  if (card && (display ?? card.text.length > SHORTEST_CUT))
    return display ? { ...reply, card: undefined } : lessCard();
  if (display) return plain ? { ...reply, display: undefined } : { ...reply, plain: true };
  return lessReprompt() ?? lessSpeech();
}

/** Builds a response within Alexa's limits, whatever words the players have chosen. An ordinary one is built once. */
export function fitted(reply: Fitted, build: (reply: Fitted) => Response): Response {
  const response = build(reply);
  const smaller = shed(reply, response);
  return smaller ? fitted(smaller, build) : response;
}
