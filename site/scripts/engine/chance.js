// All of the device's chance.

const RANGE = 2 ** 32;

/** Draws from the uneven remainder are thrown away, so there is no modulo bias. */
export function below(bound) {
  const even = RANGE - (RANGE % bound);
  const draw = new Uint32Array(1);
  do crypto.getRandomValues(draw);
  while (draw[0] >= even);
  return draw[0] % bound;
}

export const choice = (items) => items[below(items.length)];

/** Fisher-Yates. */
export function shuffled(items) {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last -= 1) {
    const other = below(last + 1);
    [result[last], result[other]] = [result[other], result[last]];
  }
  return result;
}

export const sample = (items, size) => shuffled(items).slice(0, size);
