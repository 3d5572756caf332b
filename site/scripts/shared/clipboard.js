// Copying to the clipboard. copy.js uses it, so it keeps to older syntax.

async function write(text) {
  if (!navigator.clipboard || !navigator.clipboard.writeText) return false; // a school's own server may lack HTTPS
  return navigator.clipboard.writeText(text).then(() => true, () => false);
}

/** Says whether it copied. The last resort takes the field's own text, and leaves it selected to copy by hand. */
export async function copy(field, text = field.value) {
  if (await write(text)) return true;
  field.focus();
  field.select();
  return document.execCommand("copy");
}
