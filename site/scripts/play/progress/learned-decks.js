// The progress page's list of the decks that have been practised.

import { stamp } from "../../shared/slots.js";
import { isDue, isKnown, joinLearned, readLearned, writeLearned } from "../../storage/learned.js";

const panel = document.getElementById("learned");
let forgotten = null; // the last deck with its pairs and its place, while that can be undone

/** A pair that another deck has too is kept. */
function forget(deck, place) {
  const { pairs, decks } = readLearned();
  const others = decks.filter(({ cards }) => cards !== deck.cards);
  const isWanted = ([key]) => !deck.keys.includes(key) || others.some(({ keys }) => keys.includes(key));
  if (writeLearned({ pairs: Object.fromEntries(Object.entries(pairs).filter(isWanted)), decks: others })) forgotten = { pairs, decks: [deck], place };
}

function bringBack() {
  if (writeLearned(joinLearned(readLearned(), forgotten))) forgotten = null;
}

function rowOf(deck, place, pairs) {
  const isForgotten = deck === forgotten?.decks[0];
  const count = (test) => deck.keys.filter((key) => test(pairs[key])).length;
  const figures = { known: count(isKnown), total: deck.keys.length, due: count(isDue) };
  const row = stamp("learned-deck", { title: deck.title, ...figures });
  Object.assign(row.dataset, figures);
  Object.assign(row.querySelector("progress"), { max: figures.total, value: figures.known });
  const [link, button] = row.querySelector(".actions").children;
  link.search = `${deck.cards}&practice=1`.replace(/^&/, "");
  link.classList.toggle("primary", figures.due > 0);
  if (isForgotten) button.textContent = button.dataset.undo;
  button.onclick = ({ detail: taps }) => {
    if (taps > 1) return;
    if (isForgotten) bringBack();
    else forget(deck, place);
    drawLearned();
    (panel.querySelectorAll("button")[place] ?? panel.querySelector("h2")).focus();
  };
  return row;
}

export function drawLearned() {
  const { pairs, decks } = readLearned();
  if (forgotten) decks.splice(forgotten.place, 0, ...forgotten.decks);
  panel.querySelector("ul").replaceChildren(...decks.map((deck, place) => rowOf(deck, place, pairs)));
  panel.hidden = !decks.length;
}
