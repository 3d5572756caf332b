// Texts, lists and tables as Jinja treats them.

export class Markup {
  constructor(text) {
    this.text = text;
  }

  toString() {
    return this.text;
  }
}

const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&#34;", "'": "&#39;" };

const isMarkup = (value) => value instanceof Markup;
const isText = (value) => typeof value === "string" || isMarkup(value);
const textOf = (value) => (value === true ? "True" : value === false ? "False" : String(value ?? ""));

export const escaped = (value) => (isMarkup(value) ? value.text : textOf(value).replace(/[&<>"']/g, (sign) => ENTITIES[sign]));

/** What a loop goes through: a list's items, a text's letters or a table's keys. */
export const itemsOf = (value) => (Array.isArray(value) ? value : isText(value) ? [...String(value)] : Object.keys(value));

/** An empty list, text or table is false. */
export const isTrue = (value) => Boolean(isMarkup(value) ? value.text : value && typeof value === "object" ? itemsOf(value).length : value);

/** Markup stays markup, and the text beside it is escaped. */
export function joined(parts, joint = "") {
  return [joint, ...parts].some(isMarkup) ? new Markup(parts.map(escaped).join(escaped(joint))) : parts.map(textOf).join(joint);
}

function equal(a, b) {
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, at) => equal(item, b[at]));
  return isText(a) && isText(b) ? String(a) === String(b) : (a ?? null) === (b ?? null);
}

function contains(whole, item) {
  if (Array.isArray(whole)) return whole.some((each) => equal(each, item));
  return isText(whole) ? String(whole).includes(item) : Object.keys(whole).includes(String(item));
}

export const OPERATORS = {
  "==": equal,
  "!=": (a, b) => !equal(a, b),
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  "+": (a, b) => (Array.isArray(a) ? [...a, ...b] : isText(a) ? joined([a, b]) : a + b),
  "-": (a, b) => a - b,
  "*": (a, b) => (Array.isArray(a) ? Array(b).fill(a).flat() : a * b),
  "/": (a, b) => a / b,
  "%": (a, b) => a - b * Math.floor(a / b),
  "//": (a, b) => Math.floor(a / b),
  "~": (...parts) => joined(parts),
  in: (item, whole) => contains(whole, item),
  "not in": (item, whole) => !contains(whole, item),
  not: (value) => !isTrue(value),
  list: (...items) => items,
  member: (owner, key) => owner[key],
  slice(whole, start, stop) {
    const part = itemsOf(whole).slice(start ?? 0, stop ?? Infinity);
    return isText(whole) ? part.join("") : part;
  },
  call: (callee, ...values) => callee(...values),
};
