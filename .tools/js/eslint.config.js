// Patterns are relative to the top of the repository, where `make lint` runs.
import { readFileSync } from "node:fs";
import js from "@eslint/js";
import esX from "eslint-plugin-es-x";
import globals from "globals";
import api from "./api-rule.js";
import { HTMX, SITE, WITHOUT_HTMX, feature, lacking } from "./floors.js";

const { builtFrom } = JSON.parse(readFileSync("site/scripts/built.json", "utf8"));

// The scripts that have types are held to further rules.
const TYPED = [...new Set(Object.values(builtFrom).flat())].filter((path) => readFileSync(path, "utf8").startsWith("// @ts-check"));

// The parser refuses what came after ES2022, and esbuild rewrites most earlier syntax for each script's floor.
// This is the syntax that it cannot rewrite.
const SYNTAX = {
  "no-bigint": "builtins.BigInt",
  "no-regexp-d-flag": "builtins.RegExp.hasIndices",
  "no-regexp-lookbehind-assertions": "regular_expressions.lookbehind_assertion",
  "no-top-level-await": "operators.await.top_level",
};

const MISTAKEN = ["event", "name", "status"]; // for a variable that was never declared
const STORAGE = ["localStorage", "sessionStorage", "indexedDB"].map((name) => ({ name, message: "Go through storage/, which reports a failure." }));

const KEY_HANDLER = {
  selector: "AssignmentExpression[left.property.name=/^onkey/]",
  message: "A handler that returns false swallows the key. Use addEventListener.",
};

const DISCARDED_ERROR = {
  selector: "CatchClause[param=null], CallExpression[callee.property.name='catch'] > :function[params.length=0]",
  message: "Handle the error, or log it with shared/log.js.",
};

function heldTo(floor) {
  const rules = { "floor/api": ["error", floor] };
  for (const [rule, path] of Object.entries(SYNTAX)) {
    const entry = feature(`javascript.${path}`);
    if (!entry) throw new Error(`MDN's data has no javascript.${path}`);
    if (lacking(entry, floor)) rules[`es-x/${rule}`] = "error";
  }
  return rules;
}

export default [
  { ignores: ["site/static/"] },
  js.configs.recommended,
  {
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: {
      eqeqeq: "error",
      "no-else-return": "error",
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-new-func": "error",
      "no-shadow": "error",
      "no-throw-literal": "error",
      "no-useless-return": "error",
      "no-var": "error",
      "object-shorthand": "error",
      "prefer-const": "error",
      "prefer-template": "error",
    },
  },
  {
    files: ["site/scripts/**/*.js"],
    languageOptions: { ecmaVersion: 2022, globals: { ...globals.browser, htmx: "readonly" } },
    plugins: { "es-x": esX, floor: { rules: { api } } },
    rules: { "no-console": "error", "no-restricted-syntax": ["error", KEY_HANDLER], "no-restricted-globals": ["error", ...MISTAKEN, ...STORAGE], ...heldTo(HTMX) },
  },
  { files: ["site/scripts/storage/*.js"], rules: { "no-restricted-globals": ["error", ...MISTAKEN] } },
  { files: TYPED, rules: { "no-nested-ternary": "error", "no-restricted-syntax": ["error", KEY_HANDLER, DISCARDED_ERROR] } },
  { files: WITHOUT_HTMX.flatMap((name) => builtFrom[`site/static/js/${name}.js`]), rules: heldTo(SITE) },
  { files: [".tools/js/*.js"], languageOptions: { globals: globals.node } },
];
