// @ts-check
// Finds elements that the page's template is sure to have.

/** @param {string} id */
export function elementById(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @template {Element} [T=HTMLElement]
 * @param {ParentNode} root
 * @param {string} selector
 * @returns {T[]}
 */
export function allIn(root, selector) {
  return /** @type {T[]} */ ([...root.querySelectorAll(selector)]);
}

/**
 * Returns the element at or round an event's target that matches a selector.
 * @template {Element} [T=HTMLElement]
 * @param {Event} event
 * @param {string} selector
 * @returns {T | null}
 */
export function targetWithin(event, selector) {
  return event.target instanceof Element ? event.target.closest(selector) : null;
}
