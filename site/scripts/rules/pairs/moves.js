// The rules of games/pairs/rules.py and computer.py. tests/scripts/test_same_rules.py holds the two together.

import { choice } from "../../engine/chance.js";
import { halfOf } from "./halves.js";
import { mustAnswer } from "./opening.js";
import { Phase, isMissed, isOver, partnerOf } from "./state.js";

const MOST_BLAME = 255;

export const followsComputer = ({ seats, computer }, turn) => (turn + seats - 1) % seats === computer;

const changed = (list, cards, value) => list.map((old, card) => (cards.includes(card) ? value : old));

/** The state once a move's two cards have been compared. */
function judged(setup, state, first, second) {
  const partner = partnerOf(state, first);
  const matched = second === partner;
  const shown = setup.face_up || (setup.look && state.phase !== Phase.LOOK_SKIPPED) ? state.seen.map(() => true) : state.seen;
  const others = state.memory.filter((card) => card !== first && card !== second);
  const memory = setup.memory && !matched ? [...others, first, second].slice(-setup.memory) : others;
  const after = { ...state, moves: state.moves + 1, memory };
  if (matched) {
    // Turning the only unseen card is deduction, not luck.
    const lucky = !shown[second] && shown.filter((seen) => !seen).length > 1;
    return { ...after, owners: changed(state.owners, [first, second], state.turn + 1), lucky: state.lucky + Number(lucky) };
  }
  const turn = (state.turn + 1) % setup.seats;
  if (!shown[partner] && !shown[second]) return { ...after, turn };
  const forgotten = changed(state.forgotten, [first], Math.min(MOST_BLAME, state.forgotten[first] + 1));
  return { ...after, turn, forgotten, slips: state.slips + 1 };
}

/** Returns the cards of the move in progress, once this card has been tapped. */
function turnedAfter(setup, state, card) {
  if (state.turned.length !== 1) return [card];
  const [chosen] = state.turned;
  // Face up, a card in the same half cannot be meant as the partner.
  const changesChoice = setup.face_up && halfOf(chosen, setup) === halfOf(card, setup);
  if (!changesChoice) return [chosen, card];
  if (mustAnswer(setup, state, chosen)) return [chosen]; // It is announced again, so that the pupil hears what is asked.
  return [card];
}

function flip(setup, state, card) {
  const chosen = state.turned.length === 1 ? state.turned[0] : null;
  if (state.owners[card] || card === chosen) return state;
  const turned = turnedAfter(setup, state, card);
  const skipped = state.phase === Phase.BEFORE_LOOK || state.phase === Phase.LOOK_SKIPPED;
  return {
    ...(turned.length === 2 ? judged(setup, state, ...turned) : state),
    phase: skipped ? Phase.LOOK_SKIPPED : Phase.PLAY,
    turned,
    seen: changed(state.seen, [card], true),
  };
}

/** It looks only at cards that it remembers, and at the open one. */
function computerCard(setup, state, odds) {
  const first = state.turned.length === 1 ? state.turned[0] : null;
  const expert = !setup.memory;
  const closed = [...state.owners.keys()].filter((card) => !state.owners[card] && card !== first);
  const remembered = closed.filter((card) => (expert ? state.seen[card] : state.memory.includes(card)));
  const wanted = first === null ? remembered : [first];
  const sure = remembered.find((card) => wanted.includes(partnerOf(state, card)));
  if (sure !== undefined) return sure;
  const holdsBack = first !== null && expert && odds[(closed.length + 1) / 2]?.holdsBack.includes(remembered.length);
  return choice(holdsBack ? remembered : closed.filter((card) => !remembered.includes(card)));
}

/** The next state: `state` itself if the action is idle now. */
export function act(setup, state, [action, value], odds) {
  const computerMoves = state.turn === setup.computer;
  const closed = isMissed(state) ? { ...state, turned: [] } : state;
  if (action === "close") return closed;
  if (action === "step") return computerMoves && !isOver(state) ? flip(setup, state, computerCard(setup, state, odds)) : state;
  if (action === "look") {
    const [from, to] = value === "start" ? [Phase.BEFORE_LOOK, Phase.LOOKING] : [Phase.LOOKING, Phase.PLAY];
    return state.phase === from ? { ...state, phase: to } : state;
  }
  if (computerMoves) return state;
  const tapOnlyCloses = isMissed(state) && !(setup.reveal || setup.solo || followsComputer(setup, state.turn));
  return tapOnlyCloses ? closed : flip(setup, state, Number(value));
}
