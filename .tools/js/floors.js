// The oldest browsers that we write for (docs/reference/browsers.md), and what MDN's data says they lack.
import { createRequire } from "node:module";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

// WebView has the engine of the Chrome with its number. It lacks some services, such as speech, in every version.
export const SITE = { chrome: 80, samsunginternet_android: 13, safari_ios: 13, firefox: 78 };
export const HTMX = { chrome: 86, samsunginternet_android: 14, safari_ios: 15, firefox: 90 };

// The scripts that run where htmx cannot, and so keep to the site's floor.
export const WITHOUT_HTMX = ["early", "room-early", "today", "service-check", "printing", "copy", "editor"];

/** The entry at a dotted path of the data, if there is one. */
export const feature = (path) => path.split(".").reduce((entry, key) => entry?.[key], data);

/** The browsers of a floor that lack a feature, as "Chrome 80, Firefox 78"; "" if none does. */
export function lacking(entry, floor, { whole = false } = {}) {
  if (!entry?.__compat) return "";
  const number = (version) => parseFloat(String(version).replace("≤", ""));
  const covers = (release, version) =>
    !(release.prefix || release.alternative_name || release.flags) &&
    number(release.version_added) <= version &&
    !(number(release.version_removed) <= version) &&
    !(whole && release.partial_implementation && release.version_removed); // it was mended later
  return Object.entries(floor)
    .filter(([browser, version]) => ![entry.__compat.support[browser]].flat().some((release) => covers(release, version)))
    .map(([browser, version]) => `${data.browsers[browser].name} ${version}`)
    .join(", ");
}
