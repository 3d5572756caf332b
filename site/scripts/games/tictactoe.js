// Keeps a stray second press from spending a move. Keys that are meant, however fast, all count.

const BOUNCE = 400;

const form = document.getElementById("game");
let bounceUntil = 0;

form.addEventListener("press", (press) => {
  const { action, event } = press.detail;
  if (action.name === "next") bounceUntil = event.timeStamp + BOUNCE;
  if (action.name !== "square") return;
  const stray = event.detail
    ? event.detail > 1 || form.querySelector("[data-computer] > .pending") // a double tap, or out of turn
    : event.timeStamp < bounceUntil; // "Play again" has just handed the focus to a square
  if (stray) press.preventDefault();
});

form.addEventListener("keydown", ({ key }) => {
  if (key !== "Enter" && key !== " ") bounceUntil = 0;
});
