// @ts-check

/** @import { Field } from "../transport/htmx-post.js" */

/**
 * Posts the form as a browser without script would. The added fields come last, and so win over the form's own.
 * @param {HTMLFormElement} form
 * @param {Field[]} fields
 */
export function postPlainly(form, fields) {
  const inputs = fields.map(([name, value]) =>
    Object.assign(document.createElement("input"), { type: "hidden", name, value }),
  );
  form.append(...inputs);
  form.submit();
  for (const input of inputs) input.remove(); // Back may bring this page up again.
}
