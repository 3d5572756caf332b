// The deck of photos that is being edited. It is saved after each change, and stays whole in memory when that fails.

import { emptyDeck, randomId, tidy, withCards } from "../../photos/deck.js";
import { frame, shrink, turn } from "./shrink.js";
import { logAndReturn, logError } from "../../shared/log.js";
import { dropPhotoDeck, loadPhotoDeck, writePhotoDecks } from "../../storage/photo-decks.js";

const MEGABYTE = 2 ** 20;

/** A card's fields and their photos. They get new ids, since an unfinished game keeps the old ones. */
async function framed(whole, crop) {
  const fields = { photo: randomId(), whole: randomId(), crop };
  return [fields, { [fields.photo]: await frame(whole, crop), [fields.whole]: whole }];
}

export class Album {
  deck = emptyDeck();
  /** Why the latest save failed: "full" or "blocked". */
  fault = "";

  #limits;
  #hooks;
  #stored = this.deck;
  #saving = Promise.resolve();

  /** `hooks` has redraw(), and saved(deck). */
  constructor(limits, hooks) {
    this.#limits = limits;
    this.#hooks = hooks;
  }

  get unsaved() {
    return this.deck !== this.#stored && (this.deck.cards.length > 0 || this.#stored.cards.length > 0);
  }

  /** Takes up a stored deck, or else an empty one. Resolves to why the deck is not there, if it is not: "gone" or "not-read". */
  async open(code) {
    let found = null;
    let absence = "gone";
    try {
      if (code) found = await loadPhotoDeck(code);
    } catch (error) {
      logError("read the photos", error);
      absence = "not-read";
    }
    this.deck = this.#stored = found ?? emptyDeck();
    this.fault = "";
    this.#hooks.redraw();
    return code && !found ? absence : "";
  }

  /** Another tab may have edited or deleted it. */
  async catchUp() {
    await this.save();
    const { deck } = this;
    const found = await loadPhotoDeck(deck.code).catch(logAndReturn("read the photos", deck));
    const differs = found ? found.savedAt !== deck.savedAt : deck.cards.length > 0;
    if (!differs || this.deck !== deck || this.unsaved) return;
    this.deck = this.#stored = found ?? { ...emptyDeck(), code: deck.code };
    this.#hooks.redraw();
  }

  /** Resolves to why the file was left out, if it was. */
  async add(file) {
    if (this.isFull) return "many";
    if (file.size > this.#limits.megabytes * MEGABYTE) return "large";
    const whole = await shrink(file).catch(logAndReturn("open a photo", null));
    if (!whole) return [file.type, file.name].some((text) => /hei[cf]$/i.test(text)) ? "heic" : "unreadable";
    if (this.deck.cards.some((card) => this.deck.photos[card.whole] === whole)) return "twice";
    const [fields, photos] = await framed(whole, null);
    this.insert(this.deck.cards.length, { ...fields, word: "", twin: this.twins }, { photos });
    await this.save(); // the next photo may be more than this phone can open
    return "";
  }

  get isFull() {
    return this.deck.cards.length >= this.#limits.most;
  }

  /** Whether a named photo is on both its cards. */
  get twins() {
    return this.deck.cards.some(({ twin }) => twin);
  }

  /** `media` has the card's photos and sounds. */
  insert(place, card, media) {
    const { cards } = this.deck;
    this.#change(withCards(this.deck, [...cards.slice(0, place), card, ...cards.slice(place)], media));
  }

  remove(place) {
    this.#change(withCards(this.deck, this.deck.cards.filter((_, at) => at !== place)));
  }

  async turn(place) {
    await this.#reframe(place, await turn(this.#whole(place)), this.deck.cards[place].crop ?? null);
  }

  async crop(place, crop) {
    if (crop !== this.deck.cards[place].crop) await this.#reframe(place, this.#whole(place), crop);
  }

  /** An empty `wav` takes the recording away. */
  setSound(place, wav) {
    const sound = wav && randomId();
    this.#changeCard(place, { sound }, { sounds: { [sound]: wav } });
  }

  setTwins(twin) {
    this.#change(withCards(this.deck, this.deck.cards.map((card) => ({ ...card, twin }))));
  }

  setWord(place, text) {
    if (tidy(text) !== this.deck.cards[place].word) this.#changeCard(place, { word: tidy(text) });
  }

  setTitle(text) {
    this.#change({ ...this.deck, title: tidy(text) });
  }

  /** Resolves to whether all is stored. Changes that come during one write share the next. */
  save() {
    this.#saving = this.#saving.then(() => this.unsaved && this.#write());
    return this.#saving.then(() => !this.fault);
  }

  /** Version 1 kept only the square. */
  #whole(place) {
    const { photo, whole } = this.deck.cards[place];
    return this.deck.photos[whole ?? photo];
  }

  async #reframe(place, whole, crop) {
    const [fields, photos] = await framed(whole, crop);
    this.#changeCard(place, fields, { photos });
  }

  #changeCard(place, changes, media) {
    this.#change(withCards(this.deck, this.deck.cards.map((card, at) => (at === place ? { ...card, ...changes } : card)), media));
  }

  #change(deck) {
    this.deck = { ...deck, savedAt: Date.now() };
    if (!this.unsaved) this.fault = "";
    this.#hooks.redraw();
    this.save();
  }

  async #write() {
    const { deck } = this;
    try {
      await (deck.cards.length ? writePhotoDecks(deck) : dropPhotoDeck(deck.code));
      this.#stored = deck;
      this.fault = "";
      this.#hooks.saved(deck);
    } catch (error) {
      this.fault = error?.name === "QuotaExceededError" ? "full" : "blocked";
    }
    this.#hooks.redraw();
  }
}
