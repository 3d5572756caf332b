// Going from one game to another: new-game links, the settings form, and the notes about a saved game.

const queryIn = (key) => key.slice(key.indexOf("?") + 1);

/** Whether the settings form says something else than the board was drawn with. */
const anyChanged = (fields) => [...fields].some((field) => field.checked !== field.defaultChecked);

/** Whether the move must load a page, since settings that belong to the board's own form were changed. */
export const settingsChanged = () => anyChanged(document.querySelectorAll("#settings input[form=game]"));

function showNote(form, id) {
  const note = document.getElementById(id)?.content.firstElementChild.cloneNode(true);
  if (note) form.prepend(note);
  return note;
}

function offer(form, saved, game) {
  const note = showNote(form, "offer-note");
  if (!note) return;
  const link = note.querySelector("a");
  link.search = queryIn(game.key);
  link.addEventListener("click", () => saved.takeUp(game));
  note.querySelector("button").addEventListener("click", () => {
    saved.decline(game);
    note.remove();
    form.querySelector("button[tabindex='0'], button[hx-post]")?.focus({ preventScroll: true });
  });
}

export function watchSwitching(form, saved) {
  const { other } = saved;
  if (saved.cameFromElsewhere) showNote(form, "resumed-note");
  else if (other) offer(form, saved, other);

  document.addEventListener("click", ({ target }) => {
    const link = target.closest("a[data-new]");
    if (link) saved.startAfresh(link.search.slice(1));
  });

  const settings = document.getElementById("settings");
  const start = settings?.querySelector("[name=new]");
  settings?.addEventListener("submit", () => {
    // Where each choice of settings keeps its own game, another choice only leads there.
    const onlySwitches = "keep" in form.dataset && anyChanged(settings.querySelectorAll("input"));
    start.name = onlySwitches ? "" : "new";
    if (!onlySwitches) saved.startAfresh(queryIn(form.dataset.key));
  });
}
