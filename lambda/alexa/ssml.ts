import { escapeXmlCharacters } from 'ask-sdk-core';
import { inLocalSpelling, type Line, type Pace, type Sound, type Speech } from '../game/speech';

const LIBRARY = 'soundbank://soundlibrary/ui/gameshow/amzn_ui_sfx_gameshow_';

const SOUNDS: Record<Sound, string> = {
  intro: 'intro_01',
  good: 'positive_response_01',
  neutral: 'neutral_response_01',
  bad: 'negative_response_01',
  win: 'positive_response_02',
  waiting: 'waiting_loop_30s_01',
};

/** Alexa refuses a response with more. */
const MOST_CLIPS = 5;

/** Control characters and halves of surrogate pairs are not allowed in XML, even escaped. */
const NOT_XML = /[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu;

export function toSsml(speech: Speech, locale: string, pace?: Pace): string {
  const isSound = (line: Line): boolean => typeof line !== 'string' && 'sound' in line;
  let surplus = speech.filter(isSound).length - MOST_CLIPS;
  // The last sounds are kept, since waiting music holds the session open.
  const kept = speech.filter((line) => line !== '' && !(isSound(line) && surplus-- > 0));
  return kept.map((line) => markup(line, locale, pace)).join(' ');
}

function markup(line: Line, locale: string, pace?: Pace): string {
  if (typeof line === 'string') {
    const text = escapeXmlCharacters(inLocalSpelling(line, locale).replace(NOT_XML, ' '));
    return pace ? `<prosody rate="${pace}%">${text}</prosody>` : text;
  }
  return 'sound' in line
    ? `<audio src="${LIBRARY}${SOUNDS[line.sound]}"/>`
    : `<break time="${line.pauseMs}ms"/>`;
}
