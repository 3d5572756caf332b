// A round of practice, as in games/pairs/practice.py. Fields that macros read keep Python's names.

export const START = "1";
export const Stage = { OPEN: 0, LEFT_OVER: 1, RESTING: 2, KNOWN: 3, NOT_DUE: 4, GIVEN_UP: 5 };

const STAGES = 6;
const [BOARD_PAIRS, MOST_RETURNS, MOST_MISSES, FILLERS, LEAST_PAIRS] = [8, 3, 3, 3, 2];

export const codeOf = (marks) => START + marks.map(({ misses, stage }) => (STAGES * misses + stage).toString(36)).join("");
export const marksIn = (code) => [...code.slice(1)].map((digit) => parseInt(digit, 36)).map((number) => ({ misses: Math.floor(number / STAGES), stage: number % STAGES }));

export const isOver = (marks) => marks.every(({ stage }) => stage > Stage.RESTING);
export const firstTryCount = (marks) => marks.filter(({ misses, stage }) => stage === Stage.KNOWN && !misses).length;

/** What a board showed of each pair that it judged: [place, whether it was right]. */
export function verdicts(before, after) {
  const isMissed = (place) => after[place].misses > before[place].misses;
  const isProved = (place) => after[place].stage === Stage.KNOWN && before[place].stage !== Stage.KNOWN;
  return [...after.keys()].filter((place) => isMissed(place) || isProved(place)).map((place) => [place, isProved(place)]);
}

function roundOf(families, marks, restarted = false) {
  const pairs = families.flat();
  const familyOf = families.flatMap((family, number) => family.map(() => number));
  const places = [...marks.keys()];
  const at = (...stages) => places.filter((place) => stages.includes(marks[place].stage));
  const oneOfEachFamily = (some) => some.filter((place) => some.find((other) => familyOf[other] === familyOf[place]) === place);

  /** With any other pair, if these alone would be no game. */
  function playable(some) {
    const enough = oneOfEachFamily([...new Set([...some, ...places])]).slice(0, LEAST_PAIRS);
    return [...new Set([...some, ...enough])].reduce((bits, place) => bits + (1n << BigInt(place)), 0n).toString(16);
  }

  const missed = places.filter((place) => marks[place].misses);
  const [returning, unseen] = [true, false].map((wasMissed) => at(Stage.OPEN).filter((place) => marks[place].misses > 0 === wasMissed));
  const wanted = [...at(Stage.LEFT_OVER), ...returning.slice(0, MOST_RETURNS), ...unseen, ...returning.slice(MOST_RETURNS)];
  const asked = oneOfEachFamily(wanted.length ? wanted : at(Stage.RESTING)).slice(0, BOARD_PAIRS);
  const leftOver = asked.find((place) => marks[place].stage === Stage.LEFT_OVER);
  const known = at(Stage.KNOWN, Stage.NOT_DUE).sort((a, b) => marks[b].misses - marks[a].misses);

  function after({ proved, slipped }) {
    const next = marks.map(({ misses, stage }, place) => {
      if (!asked.includes(place)) return { misses, stage: stage === Stage.RESTING ? Stage.OPEN : stage };
      if (slipped.includes(pairs[place].id)) return { misses: misses + 1, stage: misses + 1 < MOST_MISSES ? Stage.RESTING : Stage.GIVEN_UP };
      return { misses, stage: proved.includes(pairs[place].id) ? Stage.KNOWN : Stage.LEFT_OVER };
    });
    return roundOf(families, next);
  }

  return {
    board: () => playable(oneOfEachFamily([...asked, ...known]).slice(0, Math.min(BOARD_PAIRS, asked.length + FILLERS))),
    after,
    restarted,
    code: codeOf(marks),
    over: isOver(marks),
    total: marks.length,
    known: known.length,
    not_due: at(Stage.NOT_DUE).length,
    first_try: firstTryCount(marks),
    hard: missed.map((place) => pairs[place].sides),
    hard_ones: missed.length ? playable(missed) : "",
    opening_pair: leftOver === undefined ? null : pairs[leftOver].id,
  };
}

export function readRound(code, families) {
  const pairs = families.flat();
  const marks = /^1[0-9a-n]+$/.test(code) ? marksIn(code) : [];
  const isWhole = marks.length === pairs.length && marks.every(({ misses, stage }) => (misses === MOST_MISSES) === (stage === Stage.GIVEN_UP));
  return isWhole ? roundOf(families, marks) : roundOf(families, pairs.map(() => ({ misses: 0, stage: Stage.OPEN })), code !== START);
}
