// Personal bests, kept in this browser only: {"v": 1, "best": {key: number}}.

const SLOT = "pairs-site:records";
const LOCALES = [document.documentElement.lang + "-u-nu-latn", "id"]; // browsers may not know Javanese

const clock = (ms) => Math.floor(ms / 60000) + ":" + String(Math.floor(ms / 1000) % 60).padStart(2, 0);

function load() {
  try {
    return { ...JSON.parse(localStorage.getItem(SLOT)).best };
  } catch {
    return {};
  }
}

export default function (list) {
  const best = load(), button = list.querySelector("button");
  let shown = false;
  for (const item of list.querySelectorAll("[data-record]")) {
    const { record, kind, value } = item.dataset, old = best[record];
    // Once, and not again after a reload, or clearing would not last.
    const entered = value && list.entered?.[record] != value && !list.closest(".resumed");
    list.entered = { ...list.entered, [record]: value };
    if (entered && !(kind == "most" ? value <= old : value >= old)) {
      best[record] = +value;
      try {
        localStorage.setItem(SLOT, JSON.stringify({ v: 1, best }));
      } catch {
        return; // storage is blocked: there are no records
      }
      // A score that is still growing beats itself at every move; only a final one is news.
      if (old >= 0 && (kind != "most" || list.closest("#result"))) list.querySelector("strong").hidden = false;
    }
    item.hidden = !(best[record] >= 0);
    if (item.hidden) continue;
    shown = true;
    item.lastElementChild.textContent =
      kind == "fastest" ? clock(best[record]) : best[record].toLocaleString(LOCALES);
  }
  list.hidden = !shown;
  if (button) {
    button.onclick = () => {
      localStorage.removeItem(SLOT);
      for (const item of document.querySelectorAll(".records>:not(button)")) item.hidden = true;
      button.textContent = button.dataset.done;
    };
  }
}
