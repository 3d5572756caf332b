// Makes the single file or its SCORM package in the browser, where there is no service to do it. See device/single_file.py.

import { fetchJson, fetched } from "../shared/fetching.js";
import { saveFile } from "../shared/files.js";
import { jsonForScript, xmlSafe } from "./page/escaping.js";
import { zip } from "./page/zip.js";

async function dataAddress(address) {
  const picture = await (await fetched(address)).blob();
  if (address.endsWith(".svg")) {
    const text = await picture.text();
    const singleQuoted = text.includes("'") ? text : text.replaceAll('"', "'"); // which needs no escape
    return `data:image/svg+xml,${singleQuoted.replace(/[^\w /=:;,.>-]/gu, encodeURIComponent)}`;
  }
  const reader = new FileReader();
  reader.readAsDataURL(picture);
  return new Promise((resolve) => (reader.onload = () => resolve(reader.result)));
}

export async function download({ kit, draw, scorm, query, cards }) {
  const plan = await fetchJson(kit.plan);
  const { halves: [before, after], styles } = await fetchJson(plan.singleFile);
  const needed = cards.sheets.map((sheet) => styles[sheet]);
  const addresses = new Set(cards.families.flat().flatMap(({ sides }) => sides.map((side) => side.picture).filter(Boolean)));
  const pictures = await Promise.all([...addresses].map(async (address) => [address, await dataAddress(address)]));
  const contents = { query, cards: { ...cards, files: undefined }, pictures: Object.fromEntries(pictures), styles: needed, scorm };
  const text = before + jsonForScript(contents) + after;
  if (!scorm) return saveFile(new Blob([text], { type: "text/html" }), cards.fileName);
  Object.assign(kit.macros, await fetchJson(kit.practiceKit));
  const manifest = xmlSafe(`${draw.scorm_manifest(cards.title)}`);
  return saveFile(zip({ "imsmanifest.xml": manifest, "index.html": text }), cards.fileName.replace(/html$/, "zip"));
}
