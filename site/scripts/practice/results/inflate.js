// @ts-check
// Unpacks a deck's code, or a file in a ZIP archive.

/**
 * Resolves to what raw deflate holds. It rejects if the bytes are damaged, or the browser is too old to unpack them.
 * @param {Blob} deflated
 */
export async function inflate(deflated) {
  const stream = deflated.stream();
  if (!globalThis.DecompressionStream || !stream.pipeThrough) throw new Error("This browser cannot unpack.");
  return new Response(stream.pipeThrough(new DecompressionStream("deflate-raw"))).blob();
}
