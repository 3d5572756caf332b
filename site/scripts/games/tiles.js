// 2048: arrow keys, swipes, and the sliding of the tiles.

const form = document.getElementById("game"), stage = form.closest(".stage");
const tray = () => form.querySelector(".tray"); // the device may draw another
const calm = matchMedia("(prefers-reduced-motion: reduce)");

const SWIPE = 24, SCROLL_STRIP = 44; // pixels
const NOT_FOR_SWIPES = "button, a, .notice, #trouble";
const MOST_SHOWN = 8; // moves of one answer
const LEANS = { left: "-3px, 0", right: "3px, 0", up: "0, -3px", down: "0, 3px" };

const button = (selector) => form.querySelector(`button[${selector}]`);

function move(direction) {
  button(`value=${direction}`).click();
  // The answer takes a round trip; the lean says at once that the move was heard.
  if (!calm.matches) tray().animate({ transform: ["none", `translate(${LEANS[direction]})`, "none"] }, 140);
}

// Keys play only while the board is in view and the visitor is not busy with something else.

let reading, playing;

function inView() {
  const { top, bottom, height } = tray().getBoundingClientRect();
  return Math.min(bottom, innerHeight) - Math.max(top, 0) > 0.75 * Math.min(height, innerHeight);
}

addEventListener("pointerdown", ({ target }) => (reading = target.closest(".reading")));

addEventListener("keydown", (event) => {
  const { key, target } = event, command = event.ctrlKey || event.metaKey;
  const direction = !command && key.match(/^Arrow(.+)/)?.[1].toLowerCase();
  const undo = command && (/^[a-z]$/i.test(key) ? key.toLowerCase() === "z" : event.code === "KeyZ");
  if (!(direction || undo) || event.altKey || event.shiftKey) return;
  // A held key goes on as it began: it scrolls right up to the board, or it plays once.
  if (!event.repeat) playing = (form.contains(target) || (target === document.body && !reading)) && inView();
  if (!playing) return;
  event.preventDefault();
  if (!event.repeat) undo ? button("name=undo").click() : move(direction);
});

// Swipes begin on the grid or in the space round it. Buttons keep their taps, and a drag from one scrolls.

let swipe;

const isSideways = (x, y) => Math.abs(x) > Math.abs(y);

function isRoundTheGrid({ target, clientY }) {
  const { top, bottom } = form.getBoundingClientRect();
  const free = target === stage ? top < clientY && clientY < bottom : form.contains(target) && !target.closest(NOT_FOR_SWIPES);
  const zoomed = window.visualViewport?.scale > 1.05;
  return free && inView() && !zoomed && !form.querySelector("[data-outcome]");
}

addEventListener("pointerdown", (event) => {
  const onGrid = tray().contains(event.target);
  swipe = null;
  if (!event.isPrimary || event.button || !(onGrid || isRoundTheGrid(event))) return;
  // Where the game fills the screen, a finger has nowhere else to scroll from.
  const mayScroll = !onGrid && event.pointerType !== "mouse" && innerHeight - form.getBoundingClientRect().bottom < SCROLL_STRIP;
  swipe = { pointerId: event.pointerId, x: event.clientX, y: event.clientY, mayScroll, spent: false };
});

addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
  if (!swipe || swipe.spent || swipe.pointerId !== pointerId) return;
  const x = clientX - swipe.x, y = clientY - swipe.y;
  if (Math.hypot(x, y) < SWIPE || (swipe.mayScroll && !isSideways(x, y))) return;
  swipe.spent = true;
  move(isSideways(x, y) ? (x < 0 ? "left" : "right") : y < 0 ? "up" : "down");
});

for (const ending of ["pointerup", "pointercancel"]) addEventListener(ending, () => (swipe = null));

// Holds the page still. Even a sideways swipe would start an unseen fling, and the next tap would only stop it.
stage.addEventListener("touchmove", (event) => {
  if (!swipe || !event.cancelable) return;
  const { clientX, clientY } = event.touches[0];
  if (swipe.mayScroll && !swipe.spent && !isSideways(clientX - swipe.x, clientY - swipe.y)) swipe = null;
  else event.preventDefault();
}, { passive: false });

// "Keep playing" goes once it is pressed, and the arrows go when the game is over. The focus stays here.

let focused;

form.addEventListener("focusin", ({ target }) => (focused = target));
form.addEventListener("shown", () => {
  const isOver = form.querySelector("[data-outcome=over]");
  const isGone = focused && (!focused.isConnected || (isOver && focused.closest(".arrows")));
  if (isGone && [focused, document.body].includes(document.activeElement)) button(isOver ? "name=undo" : "value=up").focus({ preventScroll: true });
});

// The grid already holds the last position. Copies of the tiles play each move in turn in front of it.

const onTheGrid = []; // its animations
const place = (cell, size) => `translate(${(cell % size) * 100}%, ${Math.floor(cell / size) * 100}%)`;

form.addEventListener("shown", ({ detail }) => {
  const steps = detail.map((said) => said.dataset).filter((step) => step.slides).slice(-MOST_SHOWN);
  if (!steps.length || calm.matches) return;
  const duration = Math.max(50, 110 / steps.length ** 0.5), total = duration * steps.length;
  for (const animation of onTheGrid.splice(0)) animation.cancel();
  const layer = tray().lastElementChild, size = tray().querySelectorAll("[role=row]").length;
  layer.replaceChildren();
  steps.forEach(({ slides }, turn) => {
    for (const slide of slides.split(" ")) {
      const [power, from, to] = slide.split("."), value = `${2 ** power}`;
      const copy = layer.appendChild(document.createElement("b"));
      copy.className = `tile p${power} digits-${value.length}`;
      copy.textContent = value;
      const path = { transform: [place(from, size), place(to, size)], opacity: [1, 1] };
      copy.animate(path, { duration, delay: turn * duration, easing: "ease-out" }).onfinish = () => copy.remove();
    }
  });
  for (const tile of tray().querySelectorAll("#grid .tile")) {
    onTheGrid.push(tile.animate({ opacity: [0, 0] }, total));
    const scale = tile.matches(".new") ? [0.3, 1] : tile.matches(".merged") && [1, 1.16, 1];
    if (!scale || !("moved" in steps[steps.length - 1])) continue;
    onTheGrid.push(tile.animate({ transform: scale.map((share) => `scale(${share})`) }, { duration: 140, delay: total }));
  }
});
