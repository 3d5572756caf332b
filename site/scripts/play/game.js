// @ts-check
// The script of every game's page.

import { Board } from "../board/board.js";
import { allIn, elementById } from "../shared/elements.js";
import { logAndReturn } from "../shared/log.js";
import { slotsUnder, tryStorage } from "../storage/local.js";
import { Device } from "../transport/device.js";
import { keepToRelease } from "../transport/release.js";

const form = /** @type {HTMLFormElement} */ (elementById("game"));

/** @param {string} prefix */
const isAnyKept = (prefix) => tryStorage("list what is stored", () => slotsUnder(prefix).length > 0, false);

/** Loads the module that a part names in data-script, and hands the part to it. Such a part also works without. */
function enhanceParts() {
  for (const part of allIn(form, "[data-script]")) {
    const { script = "", ifKept } = part.dataset;
    if (ifKept && !isAnyKept(ifKept)) continue;
    import(script).then((module) => module.default(part), logAndReturn(`load ${script}`));
  }
}

/** @param {() => void} task */
function whenIdle(task) {
  addEventListener("load", () => {
    if ("requestIdleCallback" in window) requestIdleCallback(task, { timeout: 1000 });
    else setTimeout(task);
  });
}

/** A site that has stopped playing on the device names a script that removes what an earlier visit has kept. */
function removeOfflineCopy() {
  const { uninstaller } = form.dataset;
  if (!uninstaller || !navigator.serviceWorker?.controller) return;
  import(uninstaller).then((module) => module.default(), logAndReturn("remove the offline copy"));
}

function start() {
  // A file host, or the offline copy, answers any query with the plain page. The device then draws the board.
  const isUndrawn = Boolean(location.search && document.querySelector("script[data-check]"));

  /** @param {number} failures A browser remembers a module that has failed, so each try has another address. */
  async function fetchEngine(failures) {
    const module = await import(`${form.dataset.device}#${failures}`);
    return module.default({ board, isUndrawn, failures });
  }

  keepToRelease(form);
  const device = new Device(form.dataset.device ? fetchEngine : null);
  const board = new Board(form, device);
  form.addEventListener("opened", enhanceParts);
  form.addEventListener("shown", enhanceParts);
  if (!isUndrawn) board.arrive();

  if (isUndrawn || board.connection?.isOnDevice) device.load();
  else whenIdle(() => device.load());
  whenIdle(removeOfflineCopy);
}

// Where htmx cannot run, or has not arrived, the plain form plays on.
if ("htmx" in window) start();
