// An ESLint rule against built-ins and web APIs that a floor lacks. eslint-plugin-compat sees only globals,
// and so misses the likes of form.requestSubmit() and event.submitter.
import { data, lacking } from "./floors.js";

const owners = { ...data.javascript.builtins, ...data.api };
const INSTANCES = { window: "Window", document: "Document", navigator: "Navigator", crypto: "Crypto", history: "History" };

// Names that one script defines and another uses, and htmx's, which some new web API happens to have too.
const SHARED = ["draw", "query", "results", "sourceElement"];

// There are no types to go by, so a member counts as too new only if it is so on everything that has it.
const members = new Map();
const ofElementsAndEvents = new Set();
for (const [owner, entries] of Object.entries(owners)) {
  for (const [name, entry] of Object.entries(entries)) {
    members.set(name, [...(members.get(name) ?? []), entry]);
    if (/^(HTML.*)?Element$|Event$/.test(owner)) ofElementsAndEvents.add(name);
  }
}

const widespread = (entry) => entry.__compat?.status?.standard_track && !entry.__compat.status.experimental;

/** Whether the code copes with the value being undefined: `a.b?.()`, `a.b ?? c`, `if (a.b)` and the like. */
function tested(node) {
  const { parent } = node;
  if (parent.type === "ChainExpression") return tested(parent);
  if (parent.type === "LogicalExpression") return parent.left === node || tested(parent);
  if (parent.type === "UnaryExpression") return ["typeof", "!"].includes(parent.operator);
  return parent.test === node || (parent.optional && (parent.object ?? parent.callee) === node);
}

export default {
  meta: {
    type: "problem",
    schema: [{ type: "object" }],
    messages: { tooNew: "{{name}} is missing from {{browsers}}. Do without it, or test for it first." },
  },

  create({ options: [floor], sourceCode, report }) {
    const uses = [];
    const ours = new Set(SHARED); // names that this file defines or tests for

    function member(node, object, name) {
      const owner = INSTANCES[object.name] ?? object.name;
      const exact = owners[owner]?.[`${name}_static`] ?? owners[owner]?.[name] ?? (owner === "Window" && owners[name]);
      if (exact) uses.push({ node, name, entries: [exact] });
      // Any other property that is only read is more likely the script's own data.
      else if (node.parent.parent.callee === node.parent || ofElementsAndEvents.has(name)) {
        uses.push({ node, name, entries: (members.get(name) ?? []).filter(widespread) });
      }
    }

    return {
      "MemberExpression[computed=false][property.type='Identifier']"(node) {
        if (tested(node)) ours.add(node.property.name);
        else if (node.object.property?.name !== "dataset") member(node.property, node.object, node.property.name);
      },
      "ObjectPattern > Property[computed=false]"({ key, parent }) {
        const source = parent.parent.init ?? {};
        if (source.property?.name !== "dataset") member(key, source, key.name);
      },
      "ObjectExpression > Property, MethodDefinition, PropertyDefinition": ({ key }) => ours.add(key.name),
      "AssignmentExpression > MemberExpression.left[object.type='ThisExpression']": ({ property }) => ours.add(property.name),
      "BinaryExpression[operator='in']": ({ left }) => ours.add(left.value),

      "Program:exit"(program) {
        for (const { name, references } of sourceCode.getScope(program).variables) {
          const entry = owners[name] ?? data.api.Window[name];
          for (const { identifier } of entry ? references : []) {
            if (identifier.parent.operator === "typeof") ours.add(name); // any other test of a missing global throws
            else uses.push({ node: identifier, name, entries: [entry] });
          }
        }
        for (const { node, name, entries } of uses) {
          const gaps = entries.map((entry) => lacking(entry, floor, { whole: true }));
          if (gaps.length && gaps.every(Boolean) && !ours.has(name)) {
            report({ node, messageId: "tooNew", data: { name, browsers: gaps[0] } });
          }
        }
      },
    };
  },
};
