// @ts-check
// Posts given fields through htmx, for pages whose buttons queue actions instead of sending their forms.

/** @typedef {[name: string, value: string]} Field */

/**
 * Resolves when the request has ended. The hooks of htmx find `marks` on the request's context.
 * @param {string} address
 * @param {Field[]} fields
 * @param {object} marks
 */
export async function htmxPost(address, fields, marks) {
  // htmx makes one element's requests wait for each other, so each request gets an element of its own.
  const source = document.head.appendChild(document.createElement("meta"));
  await htmx.ajax("POST", address, { source, swap: "none", fields, ...marks });
  source.remove();
}

/**
 * Puts the fields of `htmxPost` in its request. Call it from the hook `htmx_config_request`.
 * @param {HtmxContext & {fields?: Field[]}} context
 * @returns {boolean} False for a request that a button has started.
 */
export function fillRequest({ request, fields }) {
  if (!fields) return false;
  request.body = new URLSearchParams(fields);
  delete request.headers["HX-Current-URL"]; // A deck's link is long, and a phone's uplink is slow.
  return true;
}
