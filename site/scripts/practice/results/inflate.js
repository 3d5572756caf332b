// @ts-check

/**
 * Resolves to what raw deflate holds. It rejects if the bytes are damaged, or the browser is too old to unpack them.
 * @param {Blob} deflated
 */
export async function inflate(deflated) {
  if (!globalThis.DecompressionStream) throw new Error("This browser cannot unpack.");
  return new Response(deflated.stream().pipeThrough(new DecompressionStream("deflate-raw"))).blob();
}
