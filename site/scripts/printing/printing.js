// The print page's button. Without it, the browser's menu prints.

const forAll = (selector, wire) => document.querySelectorAll(selector).forEach(wire);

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
