// The editor's form as a plain object, without its buttons and its file.

const controls = (form) => Array.from(form.querySelectorAll("input[name]:not([type=file]), textarea[name], select[name]"));
const valuesOf = (form, value) => Object.fromEntries(controls(form).map((field) => [field.name, value(field)]));
const served = (field) => (field.options ? (field.querySelector("[selected]") || field[0]).value : field.defaultValue);

export const fieldsOf = (form) => valuesOf(form, (field) => field.value);

/** As the page came. A hidden field's default follows its value, so the first look at it is kept. */
export function servedFields(form) {
  if (!form.served) form.served = valuesOf(form, served);
  return form.served;
}

export const sameFields = (some, others) => JSON.stringify(some) === JSON.stringify(others);

/** Makes each menu show what the server chose, which a morph alone does not once it has been used. */
export function resetMenus(form) {
  for (const menu of form.querySelectorAll("select")) menu.value = served(menu);
}

export function fill(form, fields) {
  servedFields(form);
  for (const [name, value] of Object.entries(fields)) {
    // Such as the menu of columns, which only the next answer brings.
    if (!form.elements[name]) document.getElementById("carried").append(Object.assign(document.createElement("input"), { type: "hidden", name }));
    form.elements[name].value = value;
  }
}
