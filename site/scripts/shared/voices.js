// @ts-check
// Chooses which of the browser's voices reads the cards. A browser lists them in no useful order.

/** @typedef {Pick<SpeechSynthesisVoice, "lang"> & Partial<SpeechSynthesisVoice>} Voice */

/** Apple lists these before its real voices. They sing, bleat or whisper, so a child could not learn a word from them. */
const JOKE_NAMES =
  /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Good News|Hysterical|Jester|(Pipe )?Organ|Princess|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;
/** Safari translates those names, but not their addresses. */
const JOKE_ADDRESS =
  /^com\.apple\.speech\.synthesis\.voice\.(?!Alex|Fred|Junior|Kathy|Ralph|Vicki|Victoria)[A-Z][A-Za-z]+$/;
/** These can be understood, but sound like robots. */
const ROBOT_NAMES = /^(Eddy|Flo|Fred|Grandma|Grandpa|Junior|Kathy|Ralph|Reed|Rocko|Sandy|Shelley)\b|\+/;
const ROBOT_ADDRESS = /eloquence|espeak/i;
const FINE_QUALITY = /enhanced|premium|natural|neural/i;

/**
 * Older Android voices say "in" for Indonesian and "jw" for Javanese, and Firefox there says "eng-US-f000".
 * @param {string} tag
 */
function languageOf(tag) {
  const language = tag.split(/[-_]/)[0].toLowerCase().replace(/^in$/, "id").replace(/^jw$/, "jv");
  if (!/^[a-z]{3}$/.test(language)) return language;
  return new Intl.Locale(language).language;
}

/** @param {Voice} voice */
const isJoke = ({ name = "", voiceURI = "" }) => JOKE_NAMES.test(name) || JOKE_ADDRESS.test(voiceURI);

/**
 * Returns a number that is higher for a better voice. Each merit outweighs all those after it.
 * @param {Voice} voice
 * @param {readonly string[]} accents
 */
function rank(voice, accents) {
  const { name = "", voiceURI = "" } = voice;
  const merits = [
    voice.localService, // An online voice lags on a poor signal, and is silent without one.
    !ROBOT_NAMES.test(name) && !ROBOT_ADDRESS.test(voiceURI),
    FINE_QUALITY.test(name) || FINE_QUALITY.test(voiceURI),
    voice.default,
    accents.includes(voice.lang.replace("_", "-")),
  ];
  let total = 0;
  for (const merit of merits) total = 2 * total + (merit ? 1 : 0);
  return total;
}

/**
 * Returns the best voice for a language, or null if it has no real one.
 * @template {Voice} Listed
 * @param {Listed[]} voices
 * @param {string} language
 * @param {{accents?: readonly string[], mustBeLocal?: boolean}} [wishes] `accents` are the visitor's own language tags.
 */
export function chooseVoice(voices, language, { accents = [], mustBeLocal = false } = {}) {
  /** @type {Listed | null} */
  let best = null;
  for (const voice of voices) {
    if (languageOf(voice.lang) !== languageOf(language) || isJoke(voice)) continue;
    if (mustBeLocal && !voice.localService) continue;
    if (!best || rank(voice, accents) > rank(best, accents)) best = voice;
  }
  return best;
}
