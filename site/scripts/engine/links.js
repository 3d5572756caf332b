// Reads and writes a link's settings as engine/link.py does. Fields that macros read keep Python's names.

const ECHO_LENGTH = 24;
const LONGEST_VALUE = 100;
const ARABIC_DIGITS = "٠١٢٣٤٥٦٧٨٩";

// These are the spaces that Python knows. Unlike `\s`, they include five control characters and no byte order mark.
// eslint-disable-next-line no-control-regex
const SPACES = /[\p{White_Space}\x1c-\x1f]+/gu;

export const cut = (text, length) => [...text].slice(0, length).join("");

function plain(value) {
  const spelt = value.normalize("NFKC").toLowerCase().replace(/[×*]/g, "x").replace(SPACES, "");
  return spelt.replace(/[٠-٩]/g, (digit) => ARABIC_DIGITS.indexOf(digit));
}

/** One line of text. Joiners stay, since emoji and some scripts need them. */
export const printable = (text) => text.replace(SPACES, " ").replace(/(?!\u200c|\u200d)[\p{Cc}\p{Cf}\p{Cs}]/gu, "").trim();

/** A code, such as a deck's, stays whole. */
function freeText(value) {
  const text = printable(value);
  return /^[a-z0-9]+$/i.test(text) ? text : cut(text, LONGEST_VALUE);
}

export function readLink(query, { options, textNames }) {
  const given = new Map([...new URLSearchParams(query)].filter(([, value]) => value).map(([key, value]) => [key.trim().toLowerCase(), value]));
  const choices = /** @type {Record<string, string>} */ ({});
  const unknown = [];
  for (const [key, values] of Object.entries(options)) {
    const written = cut(given.get(key)?.trim() ?? "", LONGEST_VALUE);
    const value = plain(written);
    choices[key] = values.includes(value) ? value : values[0];
    if (value && choices[key] !== value) unknown.push({ cause: "unknown", name: key, value: cut(printable(written), ECHO_LENGTH) });
  }
  const texts = Object.fromEntries(textNames.filter((key) => given.has(key)).map((key) => [key, freeText(given.get(key))]));
  return { choices, texts, notices: unknown };
}

/** The shortest query for these settings. A change to "" drops that setting. */
export function queryOf({ choices, texts }, kit, changes) {
  const chosen = { ...choices, ...texts, ...changes };
  // In the child's view a link with no board means her own level, so there the usual size is spelt out too.
  const defaultOf = (key) => (key === "board" && chosen.view === "child" ? "" : kit.options[key]?.[0]);
  const fields = Object.entries(chosen).filter(([key, value]) => value && value !== defaultOf(key));
  // Spelt as Python does, since a saved game is found by its query.
  return String(new URLSearchParams(fields)).replaceAll("*", "%2A").replaceAll("%7E", "~");
}

export const without = (keys) => Object.fromEntries(keys.map((key) => [key, ""]));

/** What the macros know of any `game`. */
export function gameOf(settings, kit) {
  const query = (changes) => queryOf(settings, kit, changes);
  return {
    name: kit.name,
    choices: settings.choices,
    texts: settings.texts,
    query,
    query_with: (key, value) => query({ [key]: value }),
    next_query: (changes) => query({ ...without(kit.oneOff), ...changes }),
  };
}
