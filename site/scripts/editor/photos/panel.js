// The editor's panel for photos. A link opens a deck in it by naming that after the #.

import { logAndReturn, logError } from "../../shared/log.js";
import { fillSlots, stamp } from "../../shared/slots.js";
import { readEntry, writeEntry } from "../../storage/entry.js";
import { Album } from "./album.js";
import { describe } from "../../photos/cards.js";
import { isPhotoDeck } from "../../shared/photo-code.js";
import { LEAST_PAIRS, familiesOf, gameQuery, isPlayable, tidy } from "../../photos/deck.js";
import { loadKit } from "../../photos/kit.js";
import { drawTile, showText, wireTile } from "./tiles.js";

const NAMED_FILES = 4; // in one message

const byId = (id) => document.getElementById(id);
const listed = (names) => names.slice(0, NAMED_FILES).join(", ") + (names.length > NAMED_FILES ? ` (+${names.length - NAMED_FILES})` : "");

/** So that Back and a reload find it: a phone may close the page while its camera is open. */
function remember({ code, cards }) {
  const keptHash = isPhotoDeck(location.hash.slice(1)) ? "" : location.hash;
  writeEntry({ photos: cards.length ? code : undefined }, location.pathname + location.search + keptHash);
}

export class PhotoPanel {
  #panel;
  #album;
  #list = byId("photo-list");
  #tiles = [];
  #queue = Promise.resolve();
  #jobs = 0;

  /** `saved` is called with each deck that it stores. */
  constructor(panel, saved) {
    this.#panel = panel;
    const { most, megabytes } = panel.dataset;
    const stored = (deck) => {
      remember(deck);
      saved(deck);
    };
    this.#album = new Album({ most, megabytes }, { redraw: () => this.#draw(), saved: stored });
    byId("photos-need-script").hidden = true;
    byId("photo-tools").hidden = false;
    this.#listen();
    const { photos: code } = readEntry();
    if (!this.#edit(location.hash) && code) this.#inTurn(() => this.#open(code, { quietly: true }));
  }

  catchUp() {
    this.#inTurn(() => this.#album.catchUp());
  }

  /** One job at a time: a weak phone has memory for one large photo. */
  #inTurn(job) {
    this.#jobs += 1;
    const done = this.#queue.then(job).finally(() => (this.#jobs -= 1));
    this.#queue = done.catch(logAndReturn("finish a job with photos"));
    return done;
  }

  #listen() {
    const album = this.#album;
    for (const input of this.#panel.querySelectorAll("[type=file]")) {
      input.onchange = () => {
        const files = [...input.files];
        input.value = ""; // so that the same file can be chosen again
        if (files.length) this.#inTurn(() => this.#add(files));
      };
    }
    byId("photo-title").oninput = ({ target }) => album.setTitle(target.value);
    byId("photos-alike").onchange = ({ target }) => album.setTwins(target.checked);
    byId("add-word").onclick = ({ detail: taps }) => taps > 1 || this.#addWord();
    byId("download-photos").onclick = ({ detail: taps }) => taps > 1 || this.#inTurn(() => this.#download());
    byId("other-photos").onclick = () => this.#inTurn(() => this.#open("")).then(() => byId("photos").focus());
    for (const link of byId("photo-links").querySelectorAll("a")) link.onclick = (event) => this.#leave(event, link);

    addEventListener("hashchange", () => this.#edit(location.hash) || remember(album.deck));
    addEventListener("beforeunload", (event) => {
      if (!album.fault) return; // nobody can tell whether a download was kept, so one does not count
      event.preventDefault();
      event.returnValue = true; // for Chrome before 119
    });
    byId("my-decks").addEventListener("click", (event) => this.#edit(event.target.closest("a")?.hash) && event.preventDefault());
    document.querySelector(".languages")?.addEventListener("click", ({ target }) => this.#takeAlong(target), true);
  }

  /** Says whether `hash` names a deck of photos. */
  #edit(hash = "") {
    const code = hash.slice(1);
    if (!isPhotoDeck(code)) return false;
    this.#inTurn(async () => {
      await this.#open(code);
      this.#panel.focus({ preventScroll: true });
      if (!this.#album.fault) this.#panel.scrollIntoView();
    });
    return true;
  }

  /** To another language, by its link or by the button that posts a list there. */
  #takeAlong(control) {
    const { code, cards } = this.#album.deck;
    const hash = cards.length ? `#${code}` : "";
    if (control.matches("a")) control.hash = hash;
    if (control.matches("button")) control.formAction = control.formAction.split("#")[0] + hash;
  }

  /** Photos that could not be saved are not given up for another deck. */
  async #open(code, { quietly = false } = {}) {
    const album = this.#album;
    if (code === album.deck.code && album.deck.cards.length) return;
    if (!(await album.save())) {
      this.#sayUnsaved();
      return;
    }
    this.#list.replaceChildren();
    this.#tiles = [];
    const absence = await album.open(code);
    const isWorthSaying = absence === "not-read" || (absence === "gone" && !quietly);
    this.#say(...(isWorthSaying ? [stamp(`photos-${absence}`)] : []));
    if (absence !== "not-read") remember(album.deck); // A reload then tries that deck again.
  }

  async #add(files) {
    const leftOut = {}; // the files' names, by cause
    for (const [at, file] of files.entries()) {
      this.#say(stamp("photos-working", { number: at + 1, count: files.length }));
      const cause = await this.#album.add(file);
      if (cause) (leftOut[cause] ??= []).push(tidy(file.name));
    }
    const faults = Object.entries(leftOut).map(([cause, names]) => stamp(`photos-${cause}`, { files: listed(names) }));
    this.#say(...faults, stamp("photos-added", { count: this.#album.deck.cards.length }));
  }

  #addWord() {
    const album = this.#album;
    album.insert(album.deck.cards.length, { photo: "", word: "", twin: album.twins });
    this.#tiles[this.#tiles.length - 1].querySelector("input").focus();
  }

  /** The next page reads the deck from storage, so it must be there first. */
  async #leave(event, link) {
    if (!this.#jobs && !this.#album.unsaved) return;
    event.preventDefault();
    if (await this.#inTurn(() => this.#album.save())) location.assign(link.href);
    else this.#sayUnsaved();
  }

  async #download() {
    const { deck } = this.#album;
    const { classList } = byId("download-photos");
    classList.add("pending");
    this.#draw(); // takes away the message of an earlier try
    try {
      const tools = await loadKit(this.#panel);
      const { download } = await import(tools.kit.downloader);
      await download({ kit: tools.kit, query: gameQuery(deck), cards: describe(deck, tools) });
    } catch (error) {
      logError("make the single file", error);
      byId("photos-unsaved").append(stamp("photos-offline"));
    }
    classList.remove("pending");
  }

  #say(...messages) {
    byId("photo-news").replaceChildren(...messages);
  }

  #sayUnsaved() {
    byId("photos-unsaved").replaceChildren(stamp(`photos-${this.#album.fault}`));
    byId("photos-unsaved").scrollIntoView({ block: "center" });
  }

  #draw() {
    const { deck, fault } = this.#album;
    const { cards } = deck;
    const pairs = familiesOf(cards).length;
    while (this.#tiles.length > cards.length) this.#tiles.pop().remove();
    while (this.#tiles.length < cards.length) this.#tiles.push(this.#list.appendChild(this.#newTile()));
    cards.forEach((card, place) => drawTile(fillSlots(this.#tiles[place], { number: place + 1 }), card, deck));
    showText(byId("photo-title"), deck.title);

    byId("photo-finish").hidden = !cards.length;
    byId("add-word").disabled = this.#album.isFull;
    byId("photos-alike").checked = this.#album.twins;
    byId("photo-twins").hidden = pairs === cards.filter(isPlayable).length;
    byId("few-photos").hidden = pairs >= LEAST_PAIRS;
    byId("photo-links").hidden = pairs < LEAST_PAIRS;
    byId("photos-saved").hidden = Boolean(fault);
    byId("play-photos").search = `${gameQuery(deck)}&new=1`;
    byId("project-photos").search = `${gameQuery(deck, { projector: true })}&new=1`;
    byId("homework-photos").search = `deck=${deck.code}&homework=1`;
    byId("print-photos").search = `deck=${deck.code}`;
    const alert = byId("photos-unsaved");
    if (fault !== (alert.lastElementChild?.dataset.photoFault ?? "")) alert.replaceChildren(...(fault ? [stamp(`photos-${fault}`)] : []));
  }

  #newTile() {
    const tile = stamp("photo-tile");
    const place = () => this.#tiles.indexOf(tile);
    const whileHere = (job) => () => this.#inTurn(() => place() >= 0 && job());
    const input = tile.querySelector("input");
    wireTile(tile, { album: this.#album, seconds: Number(this.#panel.dataset.seconds), place, whileHere });
    input.addEventListener("keydown", ({ key, isComposing }) => key === "Enter" && !isComposing && (this.#tiles[place() + 1]?.querySelector("label input") ?? byId("photo-title")).focus());
    tile.querySelector("[data-remove]").onclick = whileHere(() => this.#remove(tile, place()));
    return tile;
  }

  /** The way back takes the tile's place, so that a second tap cannot hit the next photo. */
  #remove(tile, place) {
    const { cards, photos, sounds } = this.#album.deck;
    const gap = stamp("photos-removed");
    const undo = gap.querySelector("button");
    undo.onclick = ({ detail: taps }) => taps > 1 || this.#inTurn(() => gap.isConnected && this.#restore(gap, tile, cards[place], { photos, sounds }));
    tile.replaceWith(gap);
    this.#tiles.splice(place, 1);
    this.#album.remove(place);
    this.#say(stamp("photos-added", { count: cards.length - 1 }));
    undo.focus();
  }

  #restore(gap, tile, card, media) {
    if (this.#album.isFull) {
      this.#say(stamp("photos-many", { files: card.word || tile.querySelector("[data-slot]").textContent }));
      byId("photo-news").scrollIntoView({ block: "nearest" });
      return;
    }
    gap.replaceWith(tile);
    this.#tiles = [...this.#list.querySelectorAll("[data-photo]")];
    this.#album.insert(this.#tiles.indexOf(tile), card, media);
    this.#say(stamp("photos-added", { count: this.#tiles.length }));
    tile.querySelector("[data-remove]").focus();
  }
}
