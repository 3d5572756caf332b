// Fills in parts of the page, so that no markup or label need be in a script.

import { formatNumber } from "./formats.js";

/** Writes each value into the elements that name it in data-slot. */
export function fillSlots(part, values) {
  for (const slot of part.querySelectorAll("[data-slot]")) {
    const value = values[slot.dataset.slot];
    if (value !== undefined) slot.textContent = typeof value === "number" ? formatNumber(value) : value;
  }
  return part;
}

/** A filled copy of a <template>. */
export function stamp(id, values = {}) {
  return fillSlots(document.importNode(document.getElementById(id).content.firstElementChild, true), values);
}
