// Makes the button beside a link copy it, also where the two are swapped in later.

import { announceNextLabel, copy } from "../shared/clipboard.js";

document.documentElement.classList.add("copies");

addEventListener("focusin", ({ target }) => target.matches(".copy input") && target.select());

addEventListener("click", async ({ target }) => {
  if (!target.matches("[data-copy]")) return;
  const field = document.getElementById(target.dataset.copy);
  field.select();
  announceNextLabel(target);
  if (await copy(field)) target.textContent = target.dataset.done;
  target.focus();
});
