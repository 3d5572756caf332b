// Numbers and dates in the page's language.

const LOCALES = [`${document.documentElement.lang}-u-nu-latn`, "id"]; // browsers may not know Javanese

export const formatNumber = (value) => value.toLocaleString(LOCALES, { maximumFractionDigits: 2 });

export const formatDate = (date, parts) => new Date(date).toLocaleDateString(LOCALES, { ...parts, timeZone: "UTC" });

/** Writes each value into the elements that name it in data-slot. */
export function fillSlots(part, values) {
  for (const slot of part.querySelectorAll("[data-slot]")) {
    const value = values[slot.dataset.slot];
    if (value !== undefined) slot.textContent = typeof value === "number" ? formatNumber(value) : value;
  }
  return part;
}

export const fromTemplate = (id) => document.getElementById(id).content.firstElementChild.cloneNode(true);
