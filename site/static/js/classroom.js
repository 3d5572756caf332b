// Conveniences for a deck's link and for the print page. Both work without them.

const forAll = (selector, wire) => document.querySelectorAll(selector).forEach(wire);

forAll("[data-copy]", (button) => {
  const field = document.getElementById(button.dataset.copy);
  field.onfocus = () => field.select();
  button.hidden = false;
  button.onclick = async () => {
    field.select();
    // A school's own server may lack HTTPS, and so the clipboard API.
    const copied = navigator.clipboard && navigator.clipboard.writeText && (await navigator.clipboard.writeText(field.value).then(() => true, () => false));
    if (copied || document.execCommand("copy")) button.textContent = button.dataset.done;
    button.focus();
  };
});

// Changed settings are fetched first, so that what is printed is what the form says.
forAll("[data-print]", (button) => {
  const settings = () => String(new URLSearchParams(new FormData(button.form)));
  button.form.reset(); // a browser may have restored other settings than the sheets show
  const shown = settings();
  button.hidden = false;
  button.onclick = () => {
    if (settings() === shown) print();
    else location = `${button.form.action}?${settings()}#print`;
  };
  if (location.hash === "#print") {
    history.replaceState(null, "", location.pathname + location.search);
    addEventListener("load", () => print());
  }
});
