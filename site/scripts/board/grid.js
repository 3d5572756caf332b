// The board as one Tab stop, with arrow keys, Home and End.

export class Grid {
  #form;
  #cursor;
  #hadFocus = false;

  constructor(form) {
    this.#form = form;
    this.refresh(document.activeElement);
    form.addEventListener("focusin", ({ target }) => {
      if (this.#cells.includes(target)) this.#cursor = target;
    });
    // The Tab order waits for a key. Changing it on the focused cell lays the page out, which would hold up a tap.
    document.addEventListener("keydown", () => this.refresh(), { capture: true });
    form.addEventListener("keydown", (event) => this.#move(event));
    document.addEventListener("htmx:before:swap", () => (this.#hadFocus = form.contains(document.activeElement)));
    form.addEventListener("shown", () => {
      if (this.#cells.some((cell) => !cell.hasAttribute("tabindex"))) this.refresh();
      if (!this.#hadFocus || this.#cursor === document.activeElement) return; // asking further lays the page out
      if (!this.#cursor && document.activeElement !== document.body) return;
      if (!document.activeElement.offsetParent) this.focus({ preventScroll: true }); // its button went, or was hidden
    });
  }

  /** Makes one cell the Tab stop. An answer may have brought new cells. */
  refresh(cursor = this.#cursor) {
    const cells = this.#cells;
    const start = cells.find((cell) => "mustAnswer" in cell.dataset) ?? cells[0];
    this.#cursor = cells.includes(cursor) ? cursor : start;
    for (const cell of cells) {
      const order = cell === this.#cursor ? "0" : "-1";
      if (cell.getAttribute("tabindex") !== order) cell.setAttribute("tabindex", order);
    }
  }

  /** A board without cells gives the focus to its main button. */
  focus(options) {
    (this.#cursor ?? this.#form.querySelector("button.primary[hx-post], [role=toolbar] > button"))?.focus(options);
  }

  get #cells() {
    return [...this.#form.querySelectorAll("[data-grid] > button")];
  }

  #move(event) {
    if (event.repeat && event.key === "Enter") event.preventDefault(); // a key that is held down presses once
    if (!this.#cells.includes(event.target) || event.altKey || event.metaKey) return;
    const forward = getComputedStyle(event.target).direction === "rtl" ? -1 : 1;
    // CSS may fold a board into other columns, so the keys go by where the cells are drawn.
    const cells = this.#cells.sort((a, b) => a.offsetTop - b.offsetTop || forward * (a.offsetLeft - b.offsetLeft));
    const at = cells.indexOf(event.target);
    const columns = cells.filter((cell) => cell.offsetTop === cells[0].offsetTop).length;
    const rowStart = at - (at % columns);
    const last = cells.length - 1;
    const to = {
      ArrowRight: at + forward,
      ArrowLeft: at - forward,
      ArrowDown: at + columns,
      ArrowUp: at - columns,
      Home: event.ctrlKey ? 0 : rowStart,
      End: event.ctrlKey ? last : Math.min(rowStart + columns - 1, last),
    }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    cells[to]?.focus();
    this.refresh();
  }
}
