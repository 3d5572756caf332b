// @ts-check
// Photos and recordings are stored in base 64.

/** @param {string} base64 */
export const bytesOf = (base64) => Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));

/** @param {string} jpeg In base 64. */
export const decode = (jpeg) => createImageBitmap(new Blob([bytesOf(jpeg)], { type: "image/jpeg" }));
