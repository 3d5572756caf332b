// Makes the button beside a link copy it, also where the two are swapped in later.

async function copy(field) {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return document.execCommand("copy"); // a school's own server may lack HTTPS, and so the clipboard API
  }
}

document.documentElement.classList.add("copies");

addEventListener("focusin", ({ target }) => target.matches(".copy input") && target.select());

addEventListener("click", async ({ target }) => {
  if (!target.matches("[data-copy]")) return;
  if (await copy(document.getElementById(target.dataset.copy))) target.textContent = target.dataset.done;
  target.focus();
});
