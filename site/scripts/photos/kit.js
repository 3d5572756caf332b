// Fetches the macros that draw photos.

import { fetchJson } from "../shared/fetching.js";

/** Adds them to a kit that `draw` draws from. */
export async function addPhotoKit(kit, draw) {
  const photoKit = await fetchJson(kit.photoKit);
  Object.assign(kit.macros, photoKit.macros);
  return { kit, draw, photoKit };
}

/** For a page with no game on it, whose `element` has the addresses. */
export async function loadKit(element) {
  const [kit, { drawings }] = await Promise.all([fetchJson(element.dataset.kit), import(element.dataset.device)]);
  const [tools, pageMacros] = await Promise.all([addPhotoKit(kit, drawings(kit)), fetchJson(kit.pageKit)]);
  Object.assign(kit.macros, pageMacros);
  return tools;
}
