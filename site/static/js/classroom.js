// Conveniences for the deck editor and the print page. Both work without them.

const forAll = (selector, wire) => document.querySelectorAll(selector).forEach(wire);

// A large file is refused here, before it is sent over a slow line or into a proxy's own error page.
forAll("#deck [type=file]", (input) => {
  input.onchange = () => {
    const [file] = input.files;
    input.setCustomValidity(file && file.size > input.dataset.most ? input.dataset.refusal : "");
    if (file && input.reportValidity()) input.form.submit();
  };
  // Whoever follows the advice and pastes the list must not be held up by the refused file.
  input.form.elements.pairs.oninput = () => {
    if (input.validity.valid) return;
    input.value = "";
    input.setCustomValidity("");
  };
});

// The links and the QR code hold the deck as it was sent, so they give way while the form says otherwise.
forAll("#stale", (notice) => {
  const form = document.getElementById("deck");
  const sent = (field) => (field.options ? (field.querySelector("[selected]") || field[0]).value : field.defaultValue);
  const check = () => {
    notice.hidden = [...form.querySelectorAll("[name]")].every((field) => field.value === sent(field));
    forAll(".ready, .share", (panel) => (panel.hidden = !notice.hidden));
  };
  form.addEventListener("input", check);
  addEventListener("pageshow", check); // going back restores what was typed
});

forAll("[data-line]", (link) => {
  link.onclick = (event) => {
    event.preventDefault();
    const list = document.getElementById("pairs");
    const lines = list.value.split("\n");
    const index = Math.min(link.dataset.line, lines.length) - 1;
    const start = lines.slice(0, index).reduce((length, line) => length + line.length + 1, 0);
    list.setSelectionRange(start, start);
    list.focus(); // scrolls to the caret, which a selection would not
    list.setSelectionRange(start, start + lines[index].length);
  };
});

forAll('[href="#how"]', (link) => (link.onclick = () => void (document.getElementById("how").open = true)));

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
