const LONGEST_MESSAGE = 1000;

/** The words that Alexa describes a fault with. Any other may be a player's, quoted back from our response. */
const FAULT_WORDS = new Set(
  `a allowed an and any apl are array at attribute audio be because been between body break bytes can cannot card
  character characters clips combined command commands contain contains content could data datasources declared
  device directive directives dispatching document does duplicate duration dynamic element empty encountered
  endpoint entities entity error event exceed exceeded exceeds exception expected failed field following for format
  found from gadget greater handler has have https id illegal image in include input intent interface internal
  invalid is it json kb large length less limit list long malformed many match max maximum may message minimum missing more
  must name no not null number object occurred of on one only or out output outputspeech parse parsing payload
  present problem property prosody rate recognizer reprompt request requested requestid required response seconds server
  service session set should shouldendsession size skill slot speech speechletresponse src ssml string support supported
  synonym synonyms tag text than the this time timed timeout title to token too total type types unable unexpected unknown
  unsupported uri url valid value values was were when while with without xml`.split(/\s+/),
);

const OUR_NAMES = /^(Alexa\.Presentation\.APL|Dialog|GameEngine|GadgetController|System)\.[A-Z][A-Za-z]+$/;
/** A size or a limit. A phone number or a link's PIN is longer. */
const SMALL_NUMBER = /^\d{1,5}$/;

/** Alexa's reason for refusing a response, with "…" for all that it quotes and every word that isn't about faults. */
export function refusalReason(message: string): string {
  const words = message
    .slice(0, LONGEST_MESSAGE)
    .replace(/<speak[^]*|["“][^"”]*["”]?|(?<!\w)'[^']*'?/g, (quoted) =>
      OUR_NAMES.test(quoted.slice(1, -1)) ? quoted.slice(1, -1) : ' … ',
    )
    .match(/\S+/g);
  const kept = (words ?? []).map((word) => {
    const bare = word.replace(/^[([]|[)\].,:;]{1,3}$/g, '');
    return FAULT_WORDS.has(bare.toLowerCase()) || OUR_NAMES.test(bare) || SMALL_NUMBER.test(bare)
      ? word
      : '…';
  });
  return kept.join(' ').replace(/…( …)+/g, '…');
}
