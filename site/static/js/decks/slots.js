// Copies a <template> of the page, so that no markup or label need be in a script.

export function fill(element, texts) {
  for (const slot of element.querySelectorAll("[data-slot]")) slot.textContent = texts[slot.dataset.slot];
  return element;
}

export const stamp = (id, texts) => fill(document.importNode(document.getElementById(id).content.firstElementChild, true), texts);
