// The device's side of test_same_rules.py, test_same_tools.py and tests/device/test_macros.py.

import { Engine } from "../../site/scripts/engine/engine.js";
import { readLink } from "../../site/scripts/engine/links.js";
import { drawings } from "../../site/scripts/engine/macros.js";
import { provide } from "../../site/scripts/engine/provided.js";
import { readRound } from "../../site/scripts/practice/rounds/round.js";
import { pairsDrawings, pairsEngine } from "../../site/scripts/rules/pairs/on-device.js";
import { readSettings } from "../../site/scripts/rules/pairs/settings.js";
import { readDeviceToken } from "../../site/scripts/storage/device-token.js";
import { Chance } from "../support/js/chance.js";

const tokenIn = (answer) => answer.match(/name="token" value="([^"]*)"/)[1].replaceAll("&#34;", '"');
const formOf = (body, token) => new URLSearchParams(`${body}&${new URLSearchParams({ token })}`);

function engineFor(kit, query, cards) {
  return pairsEngine({ kit: { ...kit, readRound }, cards, settings: readSettings(query, kit) });
}

/** Runs `play` while the browser's random numbers come from `draw`. */
function withRandomNumbers(draw, play) {
  crypto.getRandomValues = (array) => array.fill(draw());
  try {
    return play();
  } finally {
    delete crypto.getRandomValues;
  }
}

/** Draws the macro `tried` from each of these sets of macros. */
export function drawMacros(kit, sets, values) {
  return sets.map((macros) => String(pairsDrawings({ ...kit, macros }).tried(...values)));
}

/** Returns for each game its page, and then the answer to each of its posts. */
export function playPairs(kit, games) {
  return games.map(({ query, cards, faces, token, posts }) => {
    const engine = engineFor(kit, query, cards);
    const { game, draw } = engine;
    const notices = readSettings(query, kit).notices.map((notice) => draw.notice_line(notice, game));
    const chance = new Chance(query);
    const start = withRandomNumbers(
      () => chance.bits(),
      () => engine.preview(),
    );
    const page = [draw.head(game), draw.beside_board(game), ...notices, draw.board(start)];
    const drawn = [[...page, draw.settings(game), draw.links(game)].join("")];
    for (const { body, luck } of posts) {
      const answer = () => engine.answer(formOf(body, token), faces);
      drawn.push(withRandomNumbers(() => luck, answer));
      token = tokenIn(drawn.at(-1));
    }
    return drawn;
  });
}

/** Deals a board of three pairs so many times, and returns each layout as text. */
export function deal(kit, cards, faces, rounds) {
  return Array.from({ length: rounds }, () => {
    const answer = engineFor(kit, "board=2x3", cards).answer(new URLSearchParams("token="), faces);
    const { pairs, slots } = readDeviceToken(tokenIn(answer)).state;
    return slots.map((slot) => pairs[slot >> 1] + (slot & 1)).join(" ");
  });
}

/** Deals once, from random numbers that begin with `draws`. */
export function dealFrom(kit, cards, draws) {
  const draw = () => draws.shift() ?? 7;
  return withRandomNumbers(draw, () => deal(kit, cards, {}, 1)[0]);
}

/** The device must ask chance the very question that the service asked, and is given the service's answer. */
class ReplayedChance {
  draws;

  below = (bound) => this.#answer("below", (question) => question === bound);
  choice = (items) => this.#answer("choice", (question) => areSame(question, items));
  sample = (items, size) => this.#answer("sample", (question, answer) => areSame(question, items) && answer.length === size);

  #answer(kind, isAsked) {
    const [question, answer] = this.draws[kind].shift();
    if (!isAsked(question, answer)) throw new Error(`The device asked for another ${kind} than ${question}.`);
    return answer;
  }
}

const areSame = (some, others) => String([...some].sort()) === String([...others].sort());

/** Returns for each game its page, and then the answer to each of its posts. */
export async function playTool(kit, games) {
  const { default: rulesFor } = await import(`../../site/scripts/rules/${kit.name}.js`);
  const chance = new ReplayedChance();
  let drawsToCome;

  function makeRules(choices) {
    const rules = rulesFor(choices, chance);
    for (const [name, act] of Object.entries(rules.actions)) {
      rules.actions[name] = (state, value) => {
        chance.draws = drawsToCome.shift();
        return act(state, value);
      };
    }
    return rules;
  }

  return games.map(({ query, token, seen, posts }) => {
    const draw = drawings(kit, provide(kit));
    const newEngine = () => new Engine({ kit, draw, settings: readLink(query, kit), makeRules });
    const drawn = [`${draw.board(newEngine().preview())}${draw.settings(newEngine().game)}`];
    for (const { body, draws } of posts) {
      drawsToCome = draws;
      // One engine would take a repeated action for a retry, and not ask chance again.
      drawn.push(newEngine().answer(formOf(body, token), { seen }));
      token = tokenIn(drawn.at(-1));
    }
    return drawn;
  });
}
