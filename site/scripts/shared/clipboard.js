// Copying to the clipboard.

import { logAndReturn } from "./log.js";

async function write(text) {
  if (!navigator.clipboard || !navigator.clipboard.writeText) return false; // a school's own server may lack HTTPS
  return navigator.clipboard.writeText(text).then(() => true, logAndReturn("write to the clipboard", false));
}

/** Says whether it copied. The last resort takes the field's own text, and leaves it selected to copy by hand. */
export async function copy(field, text = field.value) {
  if (await write(text)) return true;
  field.focus();
  field.select();
  return document.execCommand("copy");
}

/**
 * Has a screen reader say a pressed button's next label, such as "Copied". A button that was a live region from the
 * start would be announced as soon as it appeared.
 */
export function announceNextLabel(button) {
  button.setAttribute("aria-live", "polite");
}
