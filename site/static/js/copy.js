// Makes the button beside a link copy it, also where the two are swapped in later.

async function copy(field) {
  field.select();
  // A school's own server may lack HTTPS, and so the clipboard API.
  const written = navigator.clipboard && navigator.clipboard.writeText && navigator.clipboard.writeText(field.value).then(() => true, () => false);
  return (await written) || document.execCommand("copy");
}

document.documentElement.classList.add("copies");

addEventListener("focusin", ({ target }) => target.matches(".copy input") && target.select());

addEventListener("click", async ({ target }) => {
  if (!target.matches("[data-copy]")) return;
  if (await copy(document.getElementById(target.dataset.copy))) target.textContent = target.dataset.done;
  target.focus();
});
