// Asks the service worker to keep a game. A browser gets the offline copy with its first move, and from then on
// keeps every theme, deck and tool that is opened.

import { logError } from "../../shared/log.js";
import { indexesOf } from "../../storage/offline-copy.js";

const FIRST_WAIT = 4000;
const LONGEST_WAIT = 120000;

async function keep(kit, wanted) {
  const worker = (await navigator.serviceWorker.ready).active;
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ plan: kit.plan, wanted }, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

/** Resolves to null on a dead line. There is no worker over plain HTTP, in some private windows, or where storage is blocked. */
async function register(kit) {
  try {
    return { registration: await navigator.serviceWorker?.register(kit.worker) };
  } catch (error) {
    logError("register the service worker", error);
    return error instanceof TypeError ? null : {};
  }
}

/** Repeats `attempt` until it resolves to something true: when the line is back, or after a while. */
async function untilDone(attempt) {
  for (let wait = FIRST_WAIT; ; wait = Math.min(2 * wait, LONGEST_WAIT)) {
    const result = await attempt();
    if (result) return result;
    await new Promise((resolve) => {
      setTimeout(resolve, wait);
      addEventListener("online", resolve, { once: true });
    });
  }
}

function offerAllThemes(kept, kit, draw) {
  const hasAll = Object.keys(kit.themes).every((theme) => kept.includes(theme));
  const links = document.getElementById("downloads");
  const markup = (state, wasPressed = true) => `${draw.save_themes(state, Math.ceil(kit.themeBytes / 1000), wasPressed)}`;
  links?.insertAdjacentHTML("beforeend", markup(hasAll ? "saved" : "", false));
  const button = document.getElementById("save-themes");
  const show = (text) => htmx.swap({ text, target: button, sourceElement: button, swap: "outerMorph" });
  button?.addEventListener("click", async () => {
    show(markup("saving"));
    show(markup((await keep(kit, Object.keys(kit.themes))) ? "saved" : "failed"));
  });
}

/** `cards` is a theme's id, the address of a deck's cards, "/photos" or a tool's name after a slash. */
export async function install(form, { kit, cards, draw = {} }) {
  const { registration } = await untilDone(() => register(kit));
  if (!registration) return;
  const copy = (await indexesOf(registration)).find(({ planAddress }) => planAddress === kit.plan);
  if (kit.themes) offerAllThemes(copy?.cards ?? [], kit, draw);
  // Drawing the board again for a comfort setting is no move, and brings no token.
  while (!copy && !form.token.value) await new Promise((shown) => form.addEventListener("shown", shown, { once: true }));
  await untilDone(() => keep(kit, [cards]));
}
