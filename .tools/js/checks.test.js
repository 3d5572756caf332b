// Each check must be able to fail, and must let pass what the floor has.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Linter } from "eslint";
import { faults } from "./css.js";
import config from "./eslint.config.js";

const broken = (file, code) => new Linter().verify(code, config, `site/scripts/${file}`).map(({ ruleId }) => ruleId);

test("style sheets are held to the site's floor", () => {
  for (const sheet of [
    "a { aspect-ratio: 1 }",
    "a { inset: 0 }",
    "a { padding-inline: 1rem }",
    "a { translate: 1px }",
    "a { --size: calc(100cqw / 4) }",
    "a { height: 100svh }",
    "a { width: clamp(1px, 2vw, 3px) }",
    "a { color: color-mix(in srgb, red, blue) }",
    "a { overflow: clip }",
    "a { text-decoration: underline 2px }",
    "a { & b { color: red } }",
    "a { b { color: red } }",
    "a:has(b) { color: red }",
    ":is(a, b) { color: red }",
    ":not(a, b) { color: red }",
    ":focus-visible { color: red }",
    "@container (max-width: 1rem) { a { color: red } }",
    "@media (width < 1rem) { a { color: red } }",
    "@supports not (aspect-ratio: 1) { a { inset: 0 } }",
  ]) {
    assert.notDeepEqual(faults(sheet), [], sheet);
  }
  for (const sheet of [
    "a { display: grid; gap: 1rem; width: min(1rem, 2vw); margin-inline-start: auto }",
    "a { accent-color: red; -webkit-user-select: none }",
    "@supports (aspect-ratio: 1) { a { aspect-ratio: 1 } }",
    "@supports not (aspect-ratio: 1) { a { height: 1rem } }",
  ]) {
    assert.deepEqual(faults(sheet), [], sheet);
  }
});

test("scripts are held to htmx's floor", () => {
  for (const [code, rule] of [
    ["htmx.a.at(-1)", "floor/api"],
    ["htmx.a.findLast(Boolean)", "floor/api"],
    ["Object.hasOwn(htmx, 'a')", "floor/api"],
    ["structuredClone(htmx)", "floor/api"],
    ["AbortSignal.timeout(1)", "floor/api"],
    ["crypto.randomUUID()", "floor/api"],
    ["new BroadcastChannel('a')", "floor/api"],
    ["document.forms[0].requestSubmit()", "floor/api"],
    ["onsubmit = ({ submitter }) => submitter.name", "floor/api"],
    ["/(?<=a)b/.test('')", "es-x/no-regexp-lookbehind-assertions"],
    ["await htmx", "es-x/no-top-level-await"],
    ["htmx.a == 1", "eqeqeq"],
    ["let a = 1; htmx.b(a)", "prefer-const"],
    ["nowhere()", "no-undef"],
  ]) {
    assert.deepEqual(broken("play/game.js", code), [rule], code);
  }
  for (const code of [
    "htmx.a ??= htmx.b?.replaceAll('a', 'b')",
    "onsubmit = (event) => event.submitter ?? htmx",
    "if (window.BroadcastChannel) new BroadcastChannel('a')",
    "navigator.vibrate?.(9)",
  ]) {
    assert.deepEqual(broken("play/game.js", code), [], code);
  }
});

test("the scripts that run without htmx are held to the site's floor", () => {
  for (const file of ["play/early.js", "storage/local.js", "printing/printing.js"]) {
    assert.deepEqual(broken(file, "document.a(1n)"), ["es-x/no-bigint"]);
    assert.deepEqual(broken(file, "document.body.replaceChildren()"), ["floor/api"]);
  }
});

test("a script with types may not discard an error", () => {
  for (const code of ["fetch('a').catch(() => {})", "try { fetch('a') } catch { fetch('b') }"]) {
    assert.deepEqual(broken("play/game.js", code), ["no-restricted-syntax"], code);
  }
});
