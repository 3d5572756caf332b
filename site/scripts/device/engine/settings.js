// Reads a link's settings as engine/link.py and games/pairs/ do. Fields that macros read keep Python's names.

const ECHO_LENGTH = 24;
const LONGEST_VALUE = 100;
const ARABIC_DIGITS = "٠١٢٣٤٥٦٧٨٩";

const cut = (text, length) => [...text].slice(0, length).join("");

function plain(value) {
  const spelt = value.normalize("NFKC").toLowerCase().replace(/[×*]/g, "x").replace(/\s/g, "");
  return spelt.replace(/[٠-٩]/g, (digit) => ARABIC_DIGITS.indexOf(digit));
}

/** One line of text. Joiners stay, since emoji and some scripts need them. */
const printable = (text) => text.replace(/\s+/g, " ").replace(/(?!\u200c|\u200d)[\p{Cc}\p{Cf}\p{Cs}]/gu, "").trim();

export function readSettings(query, { options, textNames, limits }) {
  const given = new Map([...new URLSearchParams(query)].filter(([, value]) => value).map(([key, value]) => [key.trim().toLowerCase(), value]));
  const choices = {};
  const unknown = [];
  for (const [key, values] of Object.entries(options)) {
    const written = cut(given.get(key) ?? "", LONGEST_VALUE);
    const value = plain(written);
    choices[key] = values.includes(value) ? value : values[0];
    if (value && choices[key] !== value) unknown.push({ cause: "unknown", name: key, value: cut(printable(written), ECHO_LENGTH) });
  }
  const texts = Object.fromEntries(textNames.filter((key) => given.has(key)).map((key) => [key, printable(given.get(key))]));

  const clashes = [];
  if (Number(choices.players) === limits.seats && choices.opponent !== "none") {
    choices.opponent = "none";
    clashes.push({ cause: "no-seat" });
  }
  for (const [key, text] of Object.entries(texts)) {
    if (!key.startsWith("name") || cut(text, limits.name) === text) continue;
    texts[key] = cut(text, limits.name).trimEnd();
    clashes.push({ cause: "long-name", name: key, value: texts[key] });
  }
  if (!(texts.deal && /^\d{1,6}$/.test(texts.beat))) Object.assign(texts, { beat: "", from: "" });
  return { choices, texts, notices: [...clashes, ...unknown] };
}

/** The families with only the pairs that `selection` names, unless they make no game. */
function selectedFrom(families, selection = "") {
  const bits = /^[0-9a-f]+$/.test(selection) ? BigInt(`0x${selection}`) : 0n;
  const chosen = families.flat().filter((_, place) => (bits >> BigInt(place)) & 1n);
  const left = families.map((family) => family.filter((pair) => chosen.includes(pair))).filter((family) => family.length);
  return left.length > 1 ? left : null;
}

function setUp({ choices, texts }, cards, { boards: [upright, wide], odds, memory }) {
  const [boardColumns, boardRows] = choices.board.split("x").map(Number);
  const capacity = (boardColumns * boardRows) / 2;
  const selected = selectedFrom(cards.families, texts.only);
  const available = (selected ?? cards.families).length;
  const pairs = Math.min(capacity, available);
  const fitting = Math.ceil(Math.sqrt(2 * pairs * Math.max(1, boardColumns / boardRows)));
  const columns = pairs < capacity ? Math.min(boardColumns, fitting) : boardColumns;
  const sizes = upright.includes(choices.board) ? upright : wide;
  const size = sizes.indexOf(choices.board);

  const people = Number(choices.players);
  const computer = choices.opponent === "none" ? null : people;
  const names = Array.from({ length: people }, (_, seat) => texts[`name${seat + 1}`] ?? "");
  if (computer) names.push("");
  const reveal = Number(choices.reveal) || 0;
  const look = choices.look === "on";
  const pictures = cards.families.flat().flatMap(({ sides }) => sides.map((side) => side.picture).filter(Boolean));

  return {
    theme: { ...cards, pictures: [...new Set(pictures)] },
    selected,
    deck: texts.deck ? { title: cards.title } : null,
    pairs,
    shrunk: pairs < capacity,
    columns,
    rows: Math.ceil((2 * pairs) / columns),
    ragged: (2 * pairs) % columns !== 0,
    next_board: pairs < available ? sizes[size + 1] : null,
    wide_board: wide[size],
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
      names,
      computer: computer && computer + 1,
    },
  };
}

/** The shortest query for these settings. A change to "" drops that setting. */
export function queryOf({ choices, texts }, kit, changes) {
  const fields = Object.entries({ ...choices, ...texts, ...changes }).filter(([key, value]) => value && value !== kit.options[key]?.[0]);
  // Spelt as Python does, since a saved game is found by its query.
  return String(new URLSearchParams(fields)).replaceAll("*", "%2A").replaceAll("%7E", "~");
}

/** What the macros know as `game`. */
export function makeGame(settings, cards, kit) {
  const { choices, texts } = settings;
  const query = (changes) => queryOf(settings, kit, changes);
  const without = (keys) => Object.fromEntries(keys.map((key) => [key, ""]));
  const cardsKey = texts.deck ? "deck" : "theme";
  return {
    name: "pairs",
    portable: !kit.pages.pairs,
    choices,
    texts,
    setup: setUp(settings, cards, kit),
    shared_deal: texts.deal ?? "",
    board_only: choices.view === "projector",
    query,
    next_query: (changes) => query({ ...without(kit.oneOff), ...changes }),
    cardsQuery: query(without(Object.keys({ ...choices, ...texts }).filter((key) => key !== cardsKey))),
  };
}
