// Keeps a stray second press from spending a move. Keys that are meant, however fast, all count.

const form = document.getElementById("game");
const BOUNCE = 400;
let bounceUntil = 0;

form.addEventListener("click", (event) => {
  const name = event.target.closest("button")?.name;
  if (name == "next") bounceUntil = event.timeStamp + BOUNCE;
  if (name != "square") return;
  const stray = event.detail
    ? event.detail > 1 || form.querySelector("[data-computer]>.pending") // a double tap, or out of turn
    : event.timeStamp < bounceUntil; // "Play again" has just handed the focus to a square
  if (stray) event.preventDefault();
});

form.addEventListener("keydown", ({ key }) => {
  if (key != "Enter" && key != " ") bounceUntil = 0;
});
