// Minesweeper: flags by long press, right click, the F key and the mode switch.

const form = document.getElementById("game");
const mode = () => form.elements.mode; // the device may draw another board
const onField = (type, handle) => form.addEventListener(type, (event) => event.target.closest("[data-grid]") && handle(event));

const LONG_PRESS = 400;

const send = (name, cell) => form.dispatchEvent(new CustomEvent("act", { detail: [name, cell.value, cell] }));
const covered = (cell) => cell.matches("[data-state=covered],[data-state=flag]");

// One press flags once. Android follows a long press with `contextmenu`, and other systems with `click`.
let timer, flagged;

function flag(cell) {
  clearTimeout(timer);
  if (flagged || !covered(cell)) return;
  flagged = true;
  send("flag", cell);
}

onField("pointerdown", ({ target, pointerType, isPrimary }) => {
  clearTimeout(timer);
  flagged = false;
  if (pointerType !== "mouse" && isPrimary) timer = setTimeout(flag, LONG_PRESS, target);
});
for (const end of ["pointerup", "pointercancel"]) addEventListener(end, () => clearTimeout(timer));

onField("contextmenu", (event) => {
  if (!form.matches(".scripted")) return;
  event.preventDefault();
  flag(event.target);
});

onField("keydown", (event) => {
  if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  flagged = false;
  // On a keyboard without Latin letters, the key in F's place.
  if (/^[a-z]$/i.test(event.key) ? event.key.toLowerCase() === "f" : event.code === "KeyF") {
    event.preventDefault();
    send("flag", event.target);
  }
});

form.addEventListener("press", (press) => {
  const { action, event } = press.detail;
  action.name = covered(action.button) ? mode().value : "dig";
  if (flagged && event.detail) press.preventDefault();
});

// The result takes some of the frame's room, which must not hide the mine that went off.
form.addEventListener("shown", () => form.querySelector("[data-state=blown]")?.scrollIntoView({ block: "nearest", inline: "nearest" }));
