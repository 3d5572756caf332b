// @ts-check
// The progress page's list of the pupils, each with the decks that she has practised.

import { allIn, elementById } from "../../shared/elements.js";
import { stamp } from "../../shared/slots.js";
import { isDue, isKnown } from "../../storage/boxes.js";
import { dropGame, readGames, writeGame } from "../../storage/games.js";
import { joinPupil, readLearned, readPupil, removePupil, writePupil } from "../../storage/learned.js";

/** @import { LearnedPair } from "../../storage/boxes.js" */
/** @import { GameRecord } from "../../storage/game-slots.js" */
/** @import { LearnedDeck, Pupil } from "../../storage/learned.js" */

/**
 * What the last button has removed, while that can be undone.
 * @typedef {object} Removal
 * @property {Pupil} pupil She as she was before.
 * @property {LearnedDeck} [deck] The one deck that has gone. Without it, she has gone herself.
 * @property {GameRecord[]} games The boards that have gone with it.
 */

const panel = elementById("learned");

/** @type {Removal | null} */
let removal = null;

/**
 * @param {Pupil} pupil
 * @param {LearnedDeck} deck
 */
function forgetDeck({ name }, deck) {
  const pupil = readPupil(name);
  const decks = pupil.decks.filter(({ cards }) => cards !== deck.cards);
  // A pair that another deck has too is kept.
  const isWanted = (/** @type {string} */ key) =>
    !deck.keys.includes(key) || decks.some(({ keys }) => keys.includes(key));
  const pairs = Object.fromEntries(Object.entries(pupil.pairs).filter(([key]) => isWanted(key)));
  if (writePupil({ name, pairs, decks })) removal = { pupil, deck, games: [] };
}

/** @param {Pupil} pupil */
function forgetPupil({ name }) {
  const pupil = readPupil(name);
  const games = readGames().filter(({ player }) => player === name);
  if (!removePupil(name)) return;
  for (const { id } of games) dropGame(id);
  removal = { pupil, games };
}

function undo() {
  if (!removal || !writePupil(joinPupil(removal.pupil, readPupil(removal.pupil.name)))) return;
  for (const game of removal.games) writeGame(game);
  removal = null;
}

/**
 * Makes a button remove something, or bring it back.
 * @param {HTMLElement} button
 * @param {boolean} isRemoved
 * @param {() => void} remove
 */
function wireRemoval(button, isRemoved, remove) {
  if (isRemoved) button.textContent = button.dataset.undo ?? "";
  button.toggleAttribute("data-removed", isRemoved);
  button.onclick = ({ detail: taps }) => {
    // The second tap of a double tap must not undo the first.
    if (taps > 1) return;
    const place = allIn(panel, "button").indexOf(button);
    if (isRemoved) undo();
    else remove();
    drawLearned();
    (allIn(panel, "[data-removed]")[0] ?? allIn(panel, "button")[place] ?? allIn(panel, "h2")[0]).focus();
  };
}

/**
 * @param {Pupil} pupil
 * @param {LearnedDeck} deck
 */
function deckRow(pupil, deck) {
  const count = (/** @type {(pair: LearnedPair) => boolean} */ test) =>
    deck.keys.filter((key) => test(pupil.pairs[key])).length;
  const figures = { known: count(isKnown), total: deck.keys.length, due: count(isDue) };
  const row = stamp("learned-deck", { title: deck.title, ...figures });
  Object.assign(row.dataset, figures);
  Object.assign(row.querySelector("progress"), { max: figures.total, value: figures.known });

  const query = new URLSearchParams(deck.cards);
  query.set("practice", "1");
  if (pupil.name) query.set("name1", pupil.name);
  const link = row.querySelector("a");
  link.search = query;
  link.classList.toggle("primary", figures.due > 0);

  const isRemoved = pupil.name === removal?.pupil.name && deck.cards === removal.deck?.cards;
  wireRemoval(row.querySelector("button"), isRemoved, () => forgetDeck(pupil, deck));
  return row;
}

/** @param {Pupil} pupil */
function pupilSection(pupil) {
  const isRemoved = pupil.name === removal?.pupil.name && !removal.deck;
  const section = stamp("learned-pupil", { name: pupil.name || undefined });
  section.dataset.pupil = pupil.name;
  section.classList.toggle("removed", isRemoved);
  wireRemoval(section.querySelector("button"), isRemoved, () => forgetPupil(pupil));
  if (!isRemoved) section.querySelector("ul").append(...pupil.decks.map((deck) => deckRow(pupil, deck)));
  return section;
}

export function drawLearned() {
  // What has just been removed keeps its place, with a button that brings it back.
  const pupils = readLearned().pupils.filter(({ name }) => name !== removal?.pupil.name);
  if (removal) pupils.push(removal.pupil);
  pupils.sort((a, b) => a.name.localeCompare(b.name));
  elementById("pupils").replaceChildren(...pupils.map(pupilSection));
  panel.hidden = !pupils.length;
}
