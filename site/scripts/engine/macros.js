// Draws the page's own Jinja macros, as device/macros.py exports them. A list is an operation's name
// and its operands; anything else stands for itself.

import { Markup, OPERATORS, escaped, isTrue, itemsOf } from "./values.js";

class Keywords {}

function assign(scope, target, value) {
  if (Array.isArray(target)) target.forEach((part, at) => (scope[part] = value[at]));
  else scope[target] = value;
}

/** The kit's macros by name, also those that are added to it later. */
export function drawings(kit, provided) {
  const macro = readMacros(kit.macros, provided);
  return new Proxy({}, { get: (_, key) => macro(key) });
}

/** Returns a function that gives the macro with a key. `provided` has what Python would call. */
function readMacros(macros, provided) {
  const macro = (key) => run(macros[key], {});
  const runEach = (table, scope) => Object.fromEntries(Object.entries(table).map(([key, code]) => [key, run(code, scope)]));

  // These choose which of their operands to work out.
  const forms = {
    macro: (scope, key) => macro(key),
    provided: (scope, key) => provided[key],
    get: (scope, ...path) => path.reduce((owner, key) => owner[run(key, scope)], scope),
    set: (scope, target, code) => assign(scope, target, run(code, scope)),
    dict: (scope, table) => runEach(table, scope),
    keywords: (scope, table) => Object.assign(new Keywords(), runEach(table, scope)),
    if: (scope, test, then, otherwise) => run(isTrue(run(test, scope)) ? then : otherwise, scope),
    output: (scope, ...parts) => new Markup(parts.map((part) => (typeof part === "string" ? part : escaped(run(part, scope)))).join("")),

    and(scope, left, right) {
      const value = run(left, scope);
      return isTrue(value) ? run(right, scope) : value;
    },

    or(scope, left, right) {
      const value = run(left, scope);
      return isTrue(value) ? value : run(right, scope);
    },

    for(scope, target, source, body) {
      const rounds = itemsOf(run(source, scope)).map((value, at) => {
        const inner = { ...scope, loop: { index: at + 1 } };
        assign(inner, target, value);
        return run(body, inner);
      });
      return new Markup(rounds.join(""));
    },

    plural(scope, number, formByCount, ...wordings) {
      const count = run(number, scope);
      return run(wordings[formByCount[count] ?? formByCount[100 + (count % 100)]], scope);
    },

    function: (scope, parameters, body) => (...values) => {
      const keywords = values[values.length - 1] instanceof Keywords ? values.pop() : {};
      const inner = { ...scope };
      parameters.forEach(([key, otherwise], at) => (inner[key] = at < values.length ? values[at] : run(otherwise, inner)));
      return run(body, { ...inner, ...keywords });
    },
  };

  function run(code, scope) {
    if (!Array.isArray(code)) return code;
    const [operation, ...operands] = code;
    if (operation in forms) return forms[operation](scope, ...operands);
    return OPERATORS[operation](...operands.map((operand) => run(operand, scope)));
  }

  return macro;
}
