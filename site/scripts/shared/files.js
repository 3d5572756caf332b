// @ts-check
// Reads a visitor's file, and offers her one to save.

/**
 * A FileReader follows a byte order mark, which Notepad may have added.
 * @param {Blob} file
 * @returns {Promise<string>}
 */
export function textOf(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

/**
 * @param {Blob} file
 * @param {string} name
 */
export function saveFile(file, name) {
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: name }).click();
}
