/** Posts the form as a browser without script would, with these [name, value] fields added. */
export function postPlainly(form, fields) {
  const inputs = fields.map(([name, value]) => Object.assign(document.createElement("input"), { type: "hidden", name, value }));
  form.append(...inputs);
  form.submit();
  for (const input of inputs) input.remove(); // Back may bring this page up again
}
