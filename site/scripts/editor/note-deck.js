// Enters the deck that is being played under "My cards". Only a deck's page loads it.

import { entryFor, findDeck, putDeck } from "../storage/decks.js";

const textOf = (markup) => new DOMParser().parseFromString(markup, "text/html").body.textContent.trim();

export default function note({ texts, choices, board_only: onProjector, setup: { theme } }) {
  const words = theme.families.flat().map(({ sides }) => textOf(sides[0].spoken));
  const board = onProjector ? (findDeck(texts.deck)?.board ?? "") : choices.board;
  putDeck(entryFor({ code: texts.deck, title: theme.title, words, board }));
}
