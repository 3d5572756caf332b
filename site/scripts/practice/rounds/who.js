// @ts-check
// Asks who is practising, since brothers and sisters share a phone and a class shares its computers.

import { allIn, elementById, targetWithin } from "../../shared/elements.js";
import { stamp } from "../../shared/slots.js";
import { isSameName, readLearned, tidyName } from "../../storage/learned.js";

/** @param {string | null | undefined} latest This page's last pupil, whom storage may have refused. */
function knownNames(latest) {
  const names = readLearned().pupils.map(({ name }) => name);
  if (latest && !names.some((name) => isSameName(name, latest))) names.push(latest);
  return names.sort((a, b) => a.localeCompare(b));
}

/** @param {string} name */
function buttonFor(name) {
  const button = stamp(name ? "known-pupil" : "unnamed-pupil", { name, initial: [...name][0] ?? "" });
  button.dataset.pupil = name;
  return button;
}

/** @param {string[]} names */
function drawQuestion(names) {
  // The template stands in the board's form, which cannot hold another.
  const form = Object.assign(document.createElement("form"), { id: "who", className: "panel", autocomplete: "off" });
  form.append(stamp("who-asked"));
  allIn(form, ".pupils")[0].append(...names.map(buttonFor));
  form.classList.toggle("first-pupil", !names.length);
  return form;
}

/**
 * Resolves to her name, or to null for somebody who only wants to try.
 * @param {string | null} [latest]
 * @returns {Promise<string | null>}
 */
export function askWho(latest) {
  const form = drawQuestion(knownNames(latest));
  const field = /** @type {HTMLInputElement} */ (allIn(form, "[name=pupil]")[0]);
  elementById("game").before(form);
  document.documentElement.classList.add("asking-who");
  // The heading takes the focus, and not the field, so that a phone's keyboard does not cover the names.
  allIn(form, "h2")[0].focus({ preventScroll: true });

  return new Promise((resolve) => {
    /** @param {string | null} name */
    function answer(name) {
      form.remove();
      document.documentElement.classList.remove("asking-who");
      resolve(name);
    }

    form.addEventListener("click", (click) => {
      const button = targetWithin(click, "[data-pupil], #only-try");
      // The second half of a double tap on the way here must not choose somebody's name.
      if (button && click.detail < 2) answer(button.dataset.pupil ?? null);
    });
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      field.value = tidyName(field.value);
      if (field.reportValidity()) answer(field.value);
    });
  });
}
