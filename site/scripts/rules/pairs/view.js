// What the macros may know of a game, as games/pairs/view.py, review.py and lesson.py work it out.

import { nextLevelOf, shelfOf } from "./child.js";
import { sideBySide } from "./halves.js";
import { listed } from "./listing.js";
import { followsComputer } from "./moves.js";
import { mustAnswer } from "./opening.js";
import { Phase, isMissed, isOver, outcomesOf, partnerOf } from "./state.js";

const lastOf = (list) => list[list.length - 1];
const steps = (trail) => trail.slice(1).map((after, at) => [trail[at], after]);

function secondsOpen(setup, state, pace) {
  if (!isMissed(state)) return 0;
  return setup.reveal || (followsComputer(setup, state.turn) ? pace.computerMiss : 0);
}

function statusOf(setup, state, closes, pace) {
  const seats = Array.from({ length: setup.seats }, (_, turn) => turn + 1);
  const scores = seats.map((seat) => state.owners.filter((owner) => owner === seat).length / 2);
  const missed = isMissed(state);
  const shownTurn = missed && !closes ? (state.turn + setup.seats - 1) % setup.seats : state.turn;
  const tapsLeft = state.turned.length === 1 ? 1 : 2;
  const usual = { moves: state.moves, turn: state.turn + 1, shown_turn: shownTurn + 1, scores, taps_left: tapsLeft, lock: 0, step_after: null, winners: [] };
  if (isOver(state)) return { ...usual, taps_left: 0, winners: seats.filter((seat) => scores[seat - 1] === Math.max(...scores)) };
  if (state.phase === Phase.LOOKING) return { ...usual, lock: pace.tapGuard };
  if (setup.solo) return usual;

  const justClosed = state.moves > 0 && !state.turned.length;
  const lock = closes * 1000 || (missed || justClosed ? pace.tapGuard : 0);
  if (state.turn === setup.computer) return { ...usual, lock, taps_left: 0, step_after: missed ? closes * 1000 : pace.computerPause };
  return { ...usual, lock, taps_left: missed && !closes ? 1 : tapsLeft };
}

function reviewOf(setup, state, { chances, starLimits }) {
  const counts = state.forgotten.map((count, card) => count + state.forgotten[partnerOf(state, card)]);
  const enough = setup.face_up ? 1 : Math.max(...counts);
  const share = chances.slice(state.moves - setup.pairs).reduce((sum, chance) => sum + chance, 0);
  return {
    slips: state.slips,
    lucky: state.lucky,
    stars: 1 + starLimits.filter((limit) => state.slips * (setup.face_up ? 2 : 1) <= limit).length,
    forgotten: [...counts.keys()].filter((card) => counts[card] && counts[card] >= enough),
    distribution: Object.fromEntries(chances.map((chance, extra) => [setup.pairs + extra, chance])),
    matched_share: share,
    rarely_matched: share < 0.01,
  };
}

function lessonOf(state, theme) {
  const pairs = theme.families.flat();
  const slipsOf = ({ id }) => state.slots.reduce((sum, slot, card) => sum + (state.pairs[slot >> 1] === id ? state.forgotten[card] : 0), 0);
  const ranked = listed(theme).filter(({ id }) => state.pairs.includes(id)).sort((a, b) => slipsOf(b) - slipsOf(a));
  const hard = ranked.filter(slipsOf).length;
  const bits = ranked.slice(0, Math.max(hard, 2)).reduce((sum, pair) => sum + (1n << BigInt(pairs.indexOf(pair))), 0n);
  return { pairs: ranked.map((pair) => [pair.sides, slipsOf(pair) > 0]), hard_ones: hard ? bits.toString(16) : "" };
}

/** The page may already show any step of the trail, so this is true of every card that one of them touched. */
function wasTouched(trail, card) {
  return steps(trail).some(
    ([before, after]) =>
      after !== before &&
      ([before.phase, after.phase].includes(Phase.LOOKING) || after.turned.includes(card) || (!before.owners[card] && before.turned.includes(card))),
  );
}

/** Says what has become of a found card. Left on a face-up board, it would seem to match its neighbour. */
function foundOf(setup, state, card) {
  if (!(setup.face_up && state.owners[card])) return "";
  if (isOver(state)) return "paired";
  return state.turned.includes(card) ? "leaving" : "gone";
}

function promptOf(state, stepAfter, closes) {
  if (stepAfter !== null) return "step";
  if (isMissed(state) && !closes) return "tap";
  return { [Phase.BEFORE_LOOK]: "look", [Phase.LOOKING]: "end-look" }[state.phase] ?? "";
}

/** `trail` is the token's state, then one for each action. Unless `whole`, only the cards that changed are listed. */
export function viewOf(setup, trail, whole, { pace, odds }) {
  const state = lastOf(trail);
  const closes = secondsOpen(setup, state, pace);
  const standing = statusOf(setup, state, closes, pace);
  const review = isOver(state) && setup.solo ? reviewOf(setup, state, odds[setup.pairs]) : null;
  const forgotten = review?.forgotten ?? [];
  const pairs = setup.theme.families.flat();

  function faceOf(card) {
    const slot = state.slots[card];
    const { id, sides } = pairs.find((pair) => pair.id === state.pairs[slot >> 1]);
    return { face: id, side: sides[slot % sides.length], second: slot % (setup.face_up ? 2 : sides.length) === 1 };
  }

  function cardAt(number) {
    const owner = state.owners[number];
    if (!(owner || state.turned.includes(number) || state.phase === Phase.LOOKING)) {
      if (setup.face_up) return { ...faceOf(number), face: "", number, state: "down" };
      const justClosed = setup.solo && !state.turned.length && trail.some(({ turned }) => turned.includes(number));
      return { number, state: "down", lock: justClosed ? pace.closingGuard : 0 };
    }
    const missed = isMissed(state) && !owner;
    const latest = number === lastOf(state.turned);
    return {
      ...faceOf(number),
      number,
      state: owner ? "matched" : missed ? "missed" : "up",
      latest,
      owner,
      closes: missed ? closes : 0,
      showing: state.moves % 2,
      forgotten: forgotten.includes(number),
      lock: setup.solo && missed && latest ? pace.tapGuard : 0,
      tap_closes: setup.solo && missed && !setup.reveal,
      must_answer: mustAnswer(setup, state, number),
      found: foundOf(setup, state, number),
    };
  }

  function flipOf([before, after]) {
    if (after === before) return { outcome: "idle" };
    if (!after.turned.length) return { outcome: after.phase === Phase.LOOKING ? "looking" : "closed" };
    const number = lastOf(after.turned);
    const stillTurned = state.turned.includes(number);
    return {
      outcome: after.turned.length === 1 ? "up" : after.owners[number] ? "matched" : "missed",
      number,
      side: stillTurned || state.owners[number] ? faceOf(number).side : null,
      seat: before.turn + 1,
      turn: after.turn + 1,
      score: after.owners.filter((owner) => owner === before.turn + 1).length / 2,
      closes: stillTurned ? closes : 0,
      ending: isOver(after) ? standing : null,
    };
  }

  function cardsAndFlips() {
    const flips = steps(trail).map(flipOf);
    if (setup.face_up && isOver(state)) {
      // The buttons stay where they are, and so does the focus. Only their faces change places.
      const order = sideBySide(state);
      return {
        cards: order.map((card, place) => ({ ...cardAt(card), number: place })),
        flips: flips.map((flip) => ({ ...flip, number: order.indexOf(flip.number) })),
      };
    }
    const changed = [...state.owners.keys()].filter((card) => whole || forgotten.includes(card) || wasTouched(trail, card));
    return { cards: changed.map(cardAt), flips };
  }

  return {
    ...cardsAndFlips(),
    status: standing,
    prompt: promptOf(state, standing.step_after, closes),
    review,
    lesson: isOver(state) && setup.theme.teaches ? lessonOf(state, setup.theme) : null,
    round: setup.round?.after(outcomesOf(state)),
    dealt: setup.face_up && whole ? state.slots.map((slot) => [state.pairs[slot >> 1], slot & 1]) : [],
    shelf: setup.appearance.child ? shelfOf(setup, state) : [],
    next_level: setup.appearance.child && review ? nextLevelOf(setup, state, review.stars) : null,
    forgotten_sides: forgotten.map((card) => faceOf(card).side),
  };
}
