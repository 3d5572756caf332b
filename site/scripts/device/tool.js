// Plays a related tool where the service cannot. It is loaded when the page is idle, or at once where it is needed.

import { readLink } from "../engine/links.js";
import { ToolEngine } from "../engine/tool-engine.js";
import { fetchJson } from "../shared/fetching.js";
import { install } from "./page/install.js";
import { askedQuery, drawBoard, drawLinks, drawSettings, showTrouble } from "./page/page.js";
import { standBy } from "./page/takeover.js";

// For tests/device/browser/test_same_tools.py.
export { ToolEngine, readLink };

/** Dice and card draw take their settings with a move. The board is redrawn here, since a file host takes no post. */
function followSettings(form, board, redraw) {
  const choices = () => [...document.querySelectorAll("#settings input[form=game]")];

  function startAfresh() {
    const query = new URLSearchParams(askedQuery(form, false));
    for (const { name, value } of choices().filter(({ checked }) => checked)) query.set(name, value);
    redraw(String(query));
    history.pushState(null, "", form.getAttribute("action"));
    addEventListener("popstate", () => location.pathname + location.search === form.getAttribute("action") || location.reload());
    board.open({ afresh: true });
  }

  form.addEventListener("press", (press) => {
    if (choices().every(({ checked, defaultChecked }) => checked === defaultChecked)) return;
    press.preventDefault();
    const { name, value, button } = press.detail.action;
    const hadFocus = document.activeElement === button;
    startAfresh();
    const redrawn = form.querySelector(`button[name="${name}"][value="${value}"]`);
    if (hadFocus) redrawn?.focus();
    form.dispatchEvent(new CustomEvent("act", { detail: [name, value, redrawn] }));
  });
  document.querySelector("#settings [name=new][form=game]")?.addEventListener("click", (event) => {
    event.preventDefault();
    startAfresh();
    scrollTo(0, 0);
  });
}

/** Resolves to the function that answers a post. `undrawn` says that the page did not come for this address's query. */
export default async function start({ form, board, undrawn, attempt }) {
  const [kit, rules] = await Promise.all([fetchJson(form.dataset.kit), import(`${form.dataset.rules}#${attempt}`)]);
  let engine;

  function setUp(query) {
    const settings = readLink(query, kit);
    engine = new ToolEngine({ kit, settings, makeRules: rules.default });
    return settings.notices;
  }

  function redraw(query) {
    const notices = setUp(query);
    drawBoard(form, engine, notices);
    drawSettings(engine);
    drawLinks(form, engine.game, engine.draw.links(engine.game));
  }

  if (undrawn) {
    const query = askedQuery(form, true);
    redraw(query);
    board.open();
    if (new URLSearchParams(query).get("share") === "1") showTrouble(form, engine.draw.link_to_share(location.origin + form.getAttribute("action")));
  } else {
    setUp(askedQuery(form, false));
    engine.draw.update(engine.preview()); // the first drawing is slow, and the page is idle now
  }
  followSettings(form, board, redraw);
  standBy(form, board, engine.draw);
  install(form, { kit, cards: `/${kit.name}` });
  return (fields, faces) => engine.answer(fields, faces);
}
