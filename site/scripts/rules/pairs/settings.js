// What a link's settings come to, as in games/pairs/. Fields that macros read keep Python's names.

import { cut, gameOf, readLink, without } from "../../engine/links.js";
import { capacityOf } from "./child.js";
import { columnsFor } from "./halves.js";
import { readLayout } from "./layout.js";

const FACE_UP_MISS = 2;
const CHILD_MISS = 3;

const isFaceUp = ({ choices, texts }) => choices.faces === "up" || Boolean(texts.practice);

/** A child begins with the smallest board, unless the link names another. She plays alone and face down. */
function readChildsLink(query, kit) {
  const settings = readLink(`board=${kit.levels[0]}&${query.replace(/^\?/, "")}`, kit);
  Object.assign(settings.choices, { players: "1", opponent: "none", look: "off", faces: "down" });
  Object.assign(settings.texts, without(["day", "practice", "deal"]));
  return settings;
}

export function readSettings(query, kit) {
  const asked = readLink(query, kit);
  const { choices, texts, notices } = asked.choices.view === "child" ? readChildsLink(query, kit) : asked;
  const { limits } = kit;
  const clashes = [];
  if (texts.practice) {
    Object.assign(choices, { board: "4x4", players: "1", opponent: "none", faces: "down" });
    texts.only = "";
  }
  if (isFaceUp({ choices, texts })) {
    if (choices.opponent !== "none") clashes.push({ cause: "face-up" });
    Object.assign(choices, { opponent: "none", look: "off" });
    texts.deal = "";
  }
  if (Number(choices.players) === limits.seats && choices.opponent !== "none") {
    choices.opponent = "none";
    clashes.push({ cause: "no-seat" });
  }
  const [longestName, cause] = texts.practice ? [limits.pupilName, "long-pupil-name"] : [limits.name, "long-name"];
  for (const [key, text] of Object.entries(texts)) {
    if (!/^(name|from)/.test(key) || cut(text, longestName) === text) continue;
    texts[key] = cut(text, longestName).trimEnd();
    clashes.push({ cause, name: key, value: texts[key] });
  }
  if (!(texts.deal && /^\d{1,6}$/.test(texts.beat))) Object.assign(texts, { beat: "", from: "" });
  return { choices, texts, notices: [...clashes, ...notices] };
}

/** The families with only the pairs that `selection` names, unless they make no game. Its bits follow the order of `ids`. */
function selectedFrom(families, selection = "", ids = families.flat().map(({ id }) => id)) {
  const bits = /^[0-9a-f]+$/.test(selection) ? BigInt(`0x${selection}`) : 0n;
  const chosen = ids.filter((_, place) => (bits >> BigInt(place)) & 1n);
  const left = families.map((family) => family.filter(({ id }) => chosen.includes(id))).filter((family) => family.length);
  return left.length > 1 ? left : null;
}

/** Returns the cards with only the pairs of their list that `pick` names, if they make a game. */
export function pickedFrom(source, pick) {
  const families = selectedFrom(source.families, pick, source.taught);
  if (!families) return source;
  const allPairs = source.families.flat();
  return { ...source, families, pair_keys: families.flat().map((pair) => source.pair_keys[allPairs.indexOf(pair)]) };
}

/** The kit has `readRound` once practice has been loaded. */
function setUp({ choices, texts }, source, { boards: [upright, wide], levels, odds, memory, readRound }) {
  const cards = pickedFrom(source, texts.pick);
  const faceUp = isFaceUp({ choices, texts });
  const round = texts.practice ? readRound(texts.practice, cards.families) : null;
  const [boardColumns, boardRows] = choices.board.split("x").map(Number);
  const capacity = capacityOf(choices.board);
  const selected = selectedFrom(cards.families, round ? round.board() : texts.only);
  const available = (selected ?? cards.families).length;
  const pairs = Math.min(capacity, available);
  const fitting = Math.ceil(Math.sqrt(2 * pairs * Math.max(1, boardColumns / boardRows)));
  const columns = faceUp ? columnsFor(pairs, cards.wordy) : pairs < capacity ? Math.min(boardColumns, fitting) : boardColumns;
  const isChild = choices.view === "child";
  const usualSizes = wide.includes(choices.board) && !upright.includes(choices.board) ? wide : upright;
  const larger = (isChild ? levels : usualSizes).find((size) => capacityOf(size) > capacity);
  const canGrow = pairs < (isChild ? cards.families.length : available);

  const people = Number(choices.players);
  const computer = choices.opponent === "none" ? null : people;
  const names = Array.from({ length: people }, (_, seat) => texts[`name${seat + 1}`] ?? "");
  if (computer) names.push("");
  const reveal = isChild ? CHILD_MISS : Number(choices.reveal) || (faceUp ? FACE_UP_MISS : 0);
  const look = choices.look === "on";
  const pictures = cards.families.flat().flatMap(({ sides }) => sides.map((side) => side.picture).filter(Boolean));

  return {
    source,
    is_picked: cards !== source,
    theme: { ...cards, pictures: [...new Set(pictures)] },
    selected,
    deck: texts.deck ? { title: cards.title } : null,
    pairs,
    round,
    face_up: faceUp,
    shrunk: pairs < capacity && !round,
    columns,
    rows: Math.ceil((2 * pairs) / columns),
    ragged: (2 * pairs) % columns !== 0,
    next_board: canGrow ? larger : null,
    wide_board: wide[upright.indexOf(choices.board)] ?? choices.board,
    seats: names.length,
    solo: names.length === 1,
    computer,
    memory: memory[choices.opponent] ?? 0,
    beat: Number(texts.beat),
    reveal,
    look,
    prompts: Boolean(computer) || look || !reveal,
    mean: odds[pairs].mean,
    appearance: {
      pairs,
      columns,
      wordy: cards.wordy,
      projector: choices.view === "projector",
      child: isChild,
      face_up: faceUp,
      practice: Boolean(round),
      names,
      computer: computer && computer + 1,
    },
  };
}

/** What the macros know as `game`. */
export function makeGame(settings, cards, kit) {
  const { choices, texts } = settings;
  const game = gameOf(settings, kit);
  const setup = setUp(settings, cards, kit);
  const cardsKeys = [texts.deck ? "deck" : "theme", ...(setup.is_picked ? ["pick"] : [])];
  const carried = readLayout(texts.deal ?? "", setup);
  return {
    ...game,
    portable: !kit.pages.pairs,
    setup,
    shared_deal: texts.deal ?? "",
    carried,
    board_only: choices.view !== "page",
    cardsQuery: game.query(without(Object.keys({ ...choices, ...texts }).filter((key) => !cardsKeys.includes(key)))),
  };
}
