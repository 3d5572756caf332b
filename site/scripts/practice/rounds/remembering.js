// Keeps a round's results in this browser, and begins the next from them.

import { readEntry, writeEntry } from "../../storage/entry.js";
import { answered, isDue, isKnown, isSameDeck, readLearned, writeLearned } from "../../storage/learned.js";
import { Stage, codeOf, isOver, marksIn, verdicts } from "./round.js";

const deckIn = ({ dataset: { cards, title, keys } }) => ({ cards, title, keys: keys.split(" ") });

const keptAs = (deck, decks) => decks.find(({ cards, keys }) => cards === deck.cards && String(keys) === String(deck.keys));
const answersIn = (code) => marksIn(code).reduce((count, { misses, stage }) => count + misses + (stage === Stage.KNOWN), 0);

/** The `code` and the time, `at`, of the last round that was played to its end. */
export const lastFinished = (part) => keptAs(deckIn(part), readLearned().decks)?.finished;

/** The code of the round that was left unfinished, or of one without the pairs that are not due. Nothing for a whole round. */
export function roundToPlay(part) {
  const deck = deckIn(part);
  const { pairs, decks } = readLearned();
  const unfinished = keptAs(deck, decks)?.round;
  const marks = deck.keys.map((key) => ({ misses: 0, stage: isKnown(pairs[key]) && !isDue(pairs[key]) ? Stage.NOT_DUE : Stage.OPEN }));
  return unfinished || (marks.some(({ stage }) => stage === Stage.NOT_DUE) && !isOver(marks) && codeOf(marks));
}

/** Once for each board, also if Back returns to it. */
export function rememberBoard(part, code) {
  const { game, practised } = readEntry();
  if (game === practised || code === part.dataset.code) return;
  const { pairs, decks } = readLearned();
  const deck = { round: "", ...keptAs(deckIn(part), decks), ...deckIn(part) };
  const wentBack = answersIn(part.dataset.code) > 0 && answersIn(code) < answersIn(deck.round);
  if (isOver(marksIn(code))) Object.assign(deck, { round: "", finished: { code, at: Date.now() } });
  else if (!wentBack) deck.round = code;
  for (const [place, isRight] of verdicts(marksIn(part.dataset.code), marksIn(code))) pairs[deck.keys[place]] = answered(pairs[deck.keys[place]], isRight);
  if (writeLearned({ pairs, decks: [deck, ...decks.filter((other) => !isSameDeck(other, deck))] })) writeEntry({ practised: game });
}
