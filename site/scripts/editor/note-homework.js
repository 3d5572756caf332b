// @ts-check
// Enters a deck that is sent as homework under "My cards", so that the class's results can name its words later.

import { elementById } from "../shared/elements.js";
import { entryFor, findDeck, putDeck } from "../storage/decks.js";

const { code = "", title, words = "[]" } = elementById("sent-deck").dataset;
putDeck(entryFor({ code, title, words: JSON.parse(words), board: findDeck(code)?.board ?? "" }));
