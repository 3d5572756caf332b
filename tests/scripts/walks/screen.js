// Stands in for the board on a page. It keeps the attributes of each element that it has been given, and reads the
// marks from them as board/marks.js does.

const ELEMENT = /<\w+ id="(token|status|comfort|card-\d+|cell-\d+)"([^>]*)>/g;
const ATTRIBUTE = / (?:data-)?([\w-]+)(?:="([^"]*)")?/g;

const numberOrNull = (text) => (text === undefined ? null : Number(text));

export class Screen {
  /** The attributes of each element, under its id and without "data-". */
  elements = new Map();
  marks;

  #isTool;

  constructor(html, isTool) {
    this.#isTool = isTool;
    this.swapIn(html);
  }

  swapIn(html) {
    const buttonLocks = new Map();
    for (const [, id, text] of html.matchAll(ELEMENT)) {
      const attributes = {};
      for (const [, name, value = ""] of text.matchAll(ATTRIBUTE)) attributes[name] = value.replaceAll("&#34;", '"');
      this.elements.set(id, attributes);
      if (id.startsWith("card-") && attributes.lock) buttonLocks.set(id, Number(attributes.lock));
    }
    const marks = { ...this.elements.get("token"), ...this.elements.get("status") };
    this.marks = {
      token: marks.value,
      elapsed: Number(marks.ms),
      running: "running" in marks,
      unfinished: "unfinished" in marks,
      tapsLeft: numberOrNull(marks.left),
      holdsTaps: "hold" in marks,
      lockedFor: Number(marks.lock ?? 0),
      buttonLocks,
      stepAfter: numberOrNull(marks.auto),
      toolState: this.#isTool ? (marks.seen ?? "") : null,
      faces: this.#faces(),
      dealt: null,
    };
    return this.marks;
  }

  /** Returns the numbers of the cards or cells that show what is under them. */
  uncovered() {
    const isUncovered = ({ state }) => ["up", "missed", "matched", "blown"].includes(state) || /^\d$/.test(state);
    return [...this.elements.values()].filter(isUncovered).map(({ value }) => Number(value));
  }

  #faces() {
    const faces = {};
    for (const element of this.elements.values()) {
      if (element.face) faces[element.value] = [element.face, Number("second" in element)];
    }
    return faces;
  }
}
