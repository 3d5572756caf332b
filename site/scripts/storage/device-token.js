// The device keeps nothing either: its token is the game's state, as JSON.

const PREFIX = "device:";

export const isDeviceToken = (token) => token.startsWith(PREFIX);
export const writeToken = (state) => PREFIX + JSON.stringify({ ...state, v: 1 });
export const readDeviceToken = (token) => JSON.parse(token.slice(PREFIX.length));
