// @ts-check
// Puts an error on the console, so that whoever looks into a visitor's complaint can find its cause.

/**
 * @param {string} task What could not be done, such as "load the sound".
 * @param {unknown} error
 */
export function logError(task, error) {
  // eslint-disable-next-line no-console
  console.warn(`pairs-site could not ${task}.`, error);
}

/**
 * Makes a handler for a rejected promise. The handler logs the error and returns `fallback`.
 * @template [T=undefined]
 * @param {string} task
 * @param {T} [fallback]
 * @returns {(error: unknown) => T}
 */
export function logAndReturn(task, fallback) {
  return (error) => {
    logError(task, error);
    return /** @type {T} */ (fallback);
  };
}
