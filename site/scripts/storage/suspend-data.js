// @ts-check
// What a learning management system keeps of a round in cmi.suspend_data. docs/reference/formats.md describes the format.

/**
 * @typedef {object} Suspended
 * @property {string} code The code of the board in play. It is empty before the first launch.
 * @property {string} token The device's token of that board. It is empty before its first move.
 */

/**
 * Version 1 is the code alone, and version 2 may add a space and the token.
 * @param {string} text
 * @returns {Suspended}
 */
export function readSuspendData(text) {
  const [code, ...token] = text.split(" ");
  return { code, token: token.join(" ") };
}

/** @param {Suspended} suspended */
export const writeSuspendData = ({ code, token }) => `${code} ${token}`.trim();
