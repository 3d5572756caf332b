// Sizes a word for its card, as pages/views/fitting.py and faces.py do. `fits` are the sizes that CSS knows.

const NARROW = "fijlrtI.,:;!'-";
const WIDE = "mwMW@%سشصضفى";
const DRAWN_AS_ONE = /\u200d.|\ufe0f|\u20e3|\p{Emoji_Modifier}/gu;
const LONG_HALF = /\p{L}{7}-/gu;
const FLAG = /(\p{Regional_Indicator})\p{Regional_Indicator}+/gu;

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const lettersIn = (text) => text.match(/\p{L}/gu) ?? [];

/** In average letters. */
function widthOf(letter) {
  if (/\p{Mn}/u.test(letter)) return 0;
  if (NARROW.includes(letter)) return 0.6;
  if (WIDE.includes(letter)) return 1.55;
  if (letter >= "\u2190") return 2;
  return /\p{Lu}/u.test(letter) ? 1.25 : 1;
}

/** The line length, in letters, that a card needs in order to show this text in a few lines. */
export function fit(text, fits) {
  const widths = text.replace(DRAWN_AS_ONE, "").replace(FLAG, "$1").replace(LONG_HALF, "$& ").split(" ").map((word) => sum([...word].map(widthOf)));
  const needed = Math.max(...widths, Math.round(1.5 * Math.sqrt(sum(widths) + widths.length - 1)), Math.floor(sum(widths) / 4));
  return fits.find((size) => needed <= size) ?? Math.max(...fits);
}

export function textClasses(text, fits) {
  const size = fit(text, fits);
  const { length } = [...text];
  return namesOf({
    [`fit-${size}`]: true,
    single: !text.includes(" ") && length > fits[0] && length <= Math.max(...fits),
    short: text.includes(" ") && length <= Math.max(...fits),
    sign: size === fits[0] && text.toLowerCase() === text.toUpperCase() && lettersIn(text).length <= 1,
    lined: text === "6" || text === "9",
  }).join(" ");
}

/** Of the classes that apply. */
export const namesOf = (classes) => Object.keys(classes).filter((key) => classes[key]);

/** Empty unless its script tells. */
export function languageOf(text) {
  const letters = lettersIn(text);
  return letters.length && letters.every((letter) => /\p{Script_Extensions=Arabic}/u.test(letter)) ? "ar" : "";
}
