// Takes walks: lists of steps such as ["tap", 7] or ["line", "slow"], each of which is a method of Player.

import { Chance } from "../../support/js/chance.js";
import { loadRules } from "./answerers.js";
import { Browser } from "./browser.js";
import { KINDS } from "./kinds.js";
import { LINES } from "./line.js";
import { Model } from "./model.js";
import { Player } from "./player.js";

const LENGTH = 40;
const WAITS = [10, 30, 100, 100, 300, 300, 700, 1200, 3500];
const COMFORTS = [
  ...["1", "2", "tap"].map((value) => ["reveal", value]),
  ...["Sari", ""].map((value) => ["name1", value]),
  ...["auto", "device", "server"].map((value) => ["engine", value]),
];

const whim = (chance) => chance.below(1000);
const delay = (chance) => chance.choice([0, 80, 600]);

/** Each step, with how often it is taken and a function that chooses its values. */
const STEPS = {
  tap: [30, (chance) => [whim(chance)]],
  doubleTap: [3, (chance) => [whim(chance)]],
  pressAndTap: [12, (chance) => [whim(chance), chance.choice([20, 90, 90, 400, 1500])]],
  cancelledPress: [4, (chance) => [whim(chance)]],
  wait: [2, (chance) => [chance.choice([5000, 20000])]],
  pause: [2, () => []],
  comfort: [4, (chance) => chance.choice(COMFORTS)],
  typeName: [2, (chance) => [chance.choice(["Ani", "Budi"])]],
  rest: [2, () => []],
  reload: [5, (chance) => [delay(chance)]],
  language: [3, (chance) => [delay(chance)]],
  link: [3, (chance) => [chance.below(2), delay(chance)]],
  back: [3, (chance) => [chance.choice(["load", "thaw"])]],
  newGame: [3, (chance) => [delay(chance)]],
  takeOffer: [2, (chance) => [delay(chance)]],
  newTab: [2, (chance) => [Number(chance.happens(0.2))]],
  switchTab: [4, (chance) => [chance.choice([5, 2000])]],
  closeOtherTabs: [1, () => []],
  restartBrowser: [2, (chance) => [chance.choice(["restored", "restored", "open", "open", "blocked"])]],
  restartService: [2, (chance) => [chance.choice([0, 1000, 5000]), chance.happens(0.2) ? "wrong secret" : "same secret"]],
  line: [7, (chance) => [chance.choice(["quick", "quick", ...Object.keys(LINES)])]],
  fillStorage: [1, (chance) => [chance.choice([0, 100, 1500])]],
  freeStorage: [1, () => []],
  slowSwaps: [1, (chance) => [chance.choice([0, 40])]],
};

/** Each walk does without some kinds of step, so that the others meet more often. */
function randomSteps(seed) {
  const chance = new Chance(`steps ${seed}`);
  const names = Object.keys(STEPS).filter((name) => name === "tap" || chance.happens(0.6));
  const weighted = names.flatMap((name) => Array(STEPS[name][0]).fill(name));
  const steps = [];
  for (let count = 0; count < LENGTH; count += 1) {
    const name = chance.choice(weighted);
    steps.push([name, ...STEPS[name][1](chance)], ["wait", chance.choice(WAITS)]);
  }
  // The last steps show that what the walk has left behind can be played and was saved.
  return [...steps, ["rest"], ["reload", 0], ["rest"]];
}

/** Resolves to the walk's first fault, if it has one, and to the rarer things that it came to. */
async function take({ kind, rules, seed, steps }) {
  const browser = new Browser(KINDS[kind], rules, seed);
  const model = new Model(browser);
  const player = new Player(browser, model);
  try {
    for (const [name, ...values] of [["newTab", 0], ...steps]) {
      await player[name](...values);
      model.check();
    }
  } catch (error) {
    return { fault: model.fault ?? error, sights: model.sights };
  }
  return { fault: null, sights: model.sights };
}

/** Leaves out each step that the fault does not need. */
async function shorten(walk, fault) {
  const sortOf = (error) => error?.message.replace(/\[.*|\d+/g, "");
  let { steps } = walk;
  for (const size of [16, 4, 2, 1, 1]) {
    for (let end = steps.length; end > 0; end -= size) {
      const fewer = [...steps.slice(0, Math.max(0, end - size)), ...steps.slice(end)];
      if (sortOf((await take({ ...walk, steps: fewer })).fault) === sortOf(fault)) steps = fewer;
    }
  }
  return steps;
}

const describe = (fault) => (fault.constructor === Error ? fault.message : fault.stack);

/** Takes a random walk for each seed. It stops at the first that fails, and returns that as a case for `replay`. */
export async function walk(kind, { kit, cards }, seeds) {
  const rules = await loadRules(kit, cards);
  const sights = new Set();
  for (const seed of seeds) {
    const steps = randomSteps(`${kind} ${seed}`);
    const outcome = await take({ kind, rules, seed, steps });
    for (const sight of outcome.sights) sights.add(sight);
    if (!outcome.fault) continue;
    const fewest = await shorten({ kind, rules, seed, steps }, outcome.fault);
    const { fault } = await take({ kind, rules, seed, steps: fewest });
    return { failure: { says: describe(fault), kind, seed, steps: fewest }, sights: [...sights] };
  }
  return { failure: null, sights: [...sights] };
}

/** Takes the steps of a case, and returns its fault or null. */
export async function replay({ kind, seed, steps }, { kit, cards }) {
  const { fault } = await take({ kind, rules: await loadRules(kit, cards), seed, steps });
  return fault && describe(fault);
}
