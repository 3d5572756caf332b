// Seeded chance, which can also take the place of the browser's own.

/** Returns a 32-bit hash of a text (FNV-1a). */
export function hashOf(text) {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at += 1) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash >>> 0;
}

export class Chance {
  #state;

  /** @param {string} seed */
  constructor(seed) {
    this.#state = hashOf(seed);
  }

  /** Returns the next 32 bits (SplitMix32). */
  bits() {
    this.#state = (this.#state + 0x9e3779b9) | 0;
    let mixed = Math.imul(this.#state ^ (this.#state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return (mixed ^ (mixed >>> 15)) >>> 0;
  }

  fraction() {
    return this.bits() / 2 ** 32;
  }

  below(bound) {
    return Math.floor(this.fraction() * bound);
  }

  happens(share) {
    return this.fraction() < share;
  }

  choice(items) {
    return items[this.below(items.length)];
  }
}

let current = null;

/** Makes `Math.random` and `crypto.getRandomValues` draw from a seed. */
export function seedBrowser(seed) {
  current = new Chance(seed);
  Math.random = () => current.fraction();
  crypto.getRandomValues = (array) => {
    for (let at = 0; at < array.length; at += 1) array[at] = current.bits();
    return array;
  };
}

/** Runs `use` with the browser's chance drawn from another seed. */
export function withSeed(seed, use) {
  const before = current;
  current = new Chance(seed);
  try {
    return use();
  } finally {
    current = before;
  }
}
