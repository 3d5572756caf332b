// @ts-check
// Makes a deck's text safe inside the single file and its SCORM package.

// XML 1.0 allows no other character, not even as a reference.
const FORBIDDEN_IN_XML = /[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

/**
 * Returns the text with U+FFFD in the place of each character that XML forbids, as pages/xml_text.py does.
 * @param {string} text
 */
export const xmlSafe = (text) => text.replace(FORBIDDEN_IN_XML, "\ufffd");

/**
 * Returns JSON that cannot end the script element around it, as device/single_file.py does.
 * @param {unknown} value
 */
export const jsonForScript = (value) => JSON.stringify(value).replaceAll("</", "<\\/").replaceAll("<!", "\\u003c!");
