// Asks the service worker to keep the game, and each theme or deck once it has been played.

async function keep(kit, wanted) {
  const worker = (await navigator.serviceWorker.ready).active;
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ plan: kit.plan, wanted }, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

function offerAllThemes(kit, draw) {
  const links = document.querySelector(".side-links");
  const markup = (state) => `${draw.save_themes(state, Math.ceil(kit.themeBytes / 1000))}`;
  links?.insertAdjacentHTML("beforeend", markup(""));
  const button = document.getElementById("save-themes");
  const show = (text) => htmx.swap({ text, target: button, sourceElement: button, swap: "outerMorph" });
  button?.addEventListener("click", async () => {
    show(markup("saving"));
    show(markup((await keep(kit, Object.keys(kit.themes))) ? "saved" : "failed"));
  });
}

/** `cards` is a theme's id, the address of a deck's cards, or "/photos". */
export async function install(form, { kit, draw, cards }) {
  // There is no worker over plain HTTP, in some private windows, or where storage is blocked.
  const registration = await navigator.serviceWorker?.register(kit.worker).catch(() => null);
  if (!registration) return;
  offerAllThemes(kit, draw);
  if (form.token.value) keep(kit, [cards]);
  else form.addEventListener("shown", () => keep(kit, [cards]), { once: true });
}
