// @ts-check
// The device keeps no game either: its token is the game's state as JSON. docs/reference/formats.md describes the format.

const PREFIX = "device:";

/** @typedef {{state: any, elapsed: number}} DeviceSnapshot */

/** @param {string} token */
export const isDeviceToken = (token) => token.startsWith(PREFIX);

/** @param {DeviceSnapshot} snapshot */
export const writeDeviceToken = ({ state, elapsed }) => PREFIX + JSON.stringify({ v: 2, state, elapsed });

/**
 * @param {string} token
 * @returns {DeviceSnapshot}
 */
export function readDeviceToken(token) {
  const { v, elapsed, ...rest } = JSON.parse(token.slice(PREFIX.length));
  // In version 1, pairs had the fields of its state at the top.
  const isFlat = v === 1 && !("state" in rest);
  return { state: isFlat ? rest : rest.state, elapsed };
}
