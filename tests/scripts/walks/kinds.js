// The kinds of game that are walked, and how a player chooses her next action in each.
// A player may peek at the board's state, so that games come to an end. `board` is null before the first answer.

const range = (count) => [...Array(count).keys()];
const button = (name, value, id = `${name}-${value}`) => ({ name, value: String(value), button: id });

function turnCard(chance, board) {
  const closed = range(6).filter((card) => !board?.owners[card]);
  const knowsPartner = board?.turned.length === 1 && chance.happens(0.5);
  if (knowsPartner) return button("card", board.slots.indexOf(board.slots[board.turned[0]] ^ 1));
  return button("card", chance.choice(closed) ?? 0);
}

function sweep(chance, board) {
  const safe = range(81).filter((cell) => !board?.mines.includes(cell) && !board?.opened.includes(cell));
  const cell = chance.happens(0.2) ? chance.below(81) : (chance.choice(safe) ?? 0);
  return button(chance.happens(0.2) ? "flag" : "dig", cell, `cell-${cell}`);
}

function slide(chance) {
  if (chance.happens(0.1)) return button("undo", 1);
  return button("move", chance.choice(["left", "right", "up", "down"]));
}

function mark(chance) {
  return chance.happens(0.2) ? button("next", "round") : button("square", chance.below(9));
}

function drawCards(chance) {
  if (chance.happens(0.15)) return button(chance.choice(["shuffle", "undo"]), 1);
  return button("draw", 1 + chance.below(13));
}

/** The page's own script reports a run, so that action has no button. */
function shoot(chance, board) {
  if (!board?.targets.length) return button("start", board?.run ?? 0);
  const digits = (number, width) => number.toString(36).padStart(width, "0");
  const shots = board.targets.slice(0, 1 + chance.below(3)).map(([x, y], at) => digits(500 * at + 1, 4) + digits(x, 2) + digits(y, 2));
  return { name: "report", value: `${board.run}.touch.2000.${shots.join("")}` };
}

/** With two queries, a player can go to another game and come back. */
export const KINDS = {
  pairs: { game: "pairs", queries: ["board=2x3", "board=3x2"], choose: turnCard },
  "pairs for two": { game: "pairs", queries: ["board=2x3&players=2", "board=2x3&players=3"], choose: turnCard },
  "pairs with the computer": { game: "pairs", queries: ["board=2x3&opponent=easy", "board=2x3&opponent=expert"], choose: turnCard },
  "pairs that only the service deals": { game: "pairs", queries: ["board=2x3", "board=3x2"], choose: turnCard, isServiceOnly: true },
  tiles: { game: "tiles", queries: ["board=3x3", ""], choose: slide },
  mines: { game: "mines", queries: [""], choose: sweep },
  tictactoe: { game: "tictactoe", queries: ["", "opponent=unbeatable"], choose: mark },
  dice: { game: "dice", queries: ["", "dice=3"], choose: () => button("roll", 1) },
  cards: { game: "cards", queries: ["deck=32", ""], choose: drawCards },
  aim: { game: "aim", queries: ["", "size=large"], choose: shoot },
};
