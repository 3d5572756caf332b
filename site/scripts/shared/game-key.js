// A game's key is its name and its settings, such as "pairs?board=3x4". It is the same in every language.

export const nameIn = (key) => key.split("?")[0];
export const queryIn = (key) => key.slice(key.indexOf("?") + 1);
