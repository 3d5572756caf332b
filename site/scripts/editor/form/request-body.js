// @ts-check
// Chooses what a post of the editor carries. A keystroke carries the table on show, and no other set or list.

/** Most rows have nothing in these, and the server takes a missing one for empty. */
const OPTIONAL_ROW_FIELD = /^(why|word)\d+$/;

/**
 * Says whether a post has a press that reads the list's box or the file.
 * @param {FormData | URLSearchParams} body
 */
export function readsList(body) {
  if (body.has("read") || body.getAll("add").includes("1")) return true;
  return (body.has("choose") || body.has("reading")) && body.get("pairs") !== "";
}

/**
 * Leaves out of a post all that its presses do not need.
 * @param {FormData | URLSearchParams} body
 * @param {{isTableOnly: boolean}} scope
 */
export function trimBody(body, { isTableOnly }) {
  if (!readsList(body)) body.delete("pairs");
  for (const [name, value] of [...body]) {
    if (value === "" && OPTIONAL_ROW_FIELD.test(name)) body.delete(name);
  }
  if (!isTableOnly) return;
  body.delete("state");
  if (!body.has("undo")) body.delete("row_step");
  body.append("only", "table");
}
