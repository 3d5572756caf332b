// Brings a language's offline copy up to date with its plan: see device/files.py. It runs in the service worker.
import { logError } from "../../shared/log.js";
import { INDEX, cachesOf, indexesOf, prefixOf } from "../../storage/offline-copy.js";

const VERSION = 2;
const MOST_DECKS = 50;
const PHOTOS = "/photos"; // stands among the themes for all that a visitor's own photos need

async function fresh(address, options) {
  const response = await fetch(address, options);
  if (!response.ok || response.redirected) throw new Error(`${address}: ${response.status}`);
  return response;
}

const anyCopy = (address) => caches.match(address, { ignoreVary: true });

function earlierCopy(address, error) {
  logError("fetch a deck", error);
  return anyCopy(address);
}

/** A static file's name holds its hash, so any copy will do. */
async function keepFiles(cache, addresses) {
  const held = new Set((await cache.keys()).map(({ url }) => url));
  const missing = [...new Set(addresses)].filter((address) => !held.has(new URL(address, self.location).href));
  await Promise.all(missing.map(async (address) => cache.put(address, (await anyCopy(address)) ?? (await fresh(address)))));
}

/** Resolves to whether it is kept. An earlier copy stands in for one that cannot be had now. */
async function keepDeck(cache, address) {
  if (await cache.match(address, { ignoreVary: true })) return true;
  try {
    const response = await fresh(address, { cache: "no-cache" }).catch((error) => earlierCopy(address, error));
    await keepFiles(cache, (await response.clone().json()).files);
    await cache.put(address, response);
    return true;
  } catch (error) {
    logError("keep a deck", error);
    return false; // which must not hold up the rest
  }
}

/** A tool's page has a hashed file of its own, so that only its players fetch it. */
async function keepTool(cache, { page, text, files }) {
  await keepFiles(cache, [text, ...files]);
  await cache.put(page, new Response(await (await cache.match(text, { ignoreVary: true })).json()));
}

/** With these further themes and decks. Resolves to whether they are all kept. */
export async function update(planAddress, wanted) {
  const { registration } = self;
  const plan = await (await fresh(planAddress, { cache: "no-cache" })).json();
  const family = `${prefixOf(registration)}${planAddress} `;
  const cacheName = `${family}${VERSION}-${plan.version}`;
  const earlier = (await indexesOf(registration)).filter((index) => index.planAddress === planAddress);
  const cards = [...new Set([...wanted, plan.usualTheme, ...earlier.flatMap((index) => index.cards)])];
  const themes = cards.filter((id) => id in plan.themes);
  const photos = cards.includes(PHOTOS) ? plan.photos : { pages: [], files: [] };

  const cache = await caches.open(cacheName);
  await keepFiles(cache, [...plan.files, ...photos.files, ...themes.flatMap((id) => plan.themes[id])]);
  for (const address of [...plan.pages, ...photos.pages]) {
    if (!(await cache.match(address))) await cache.put(address, new Response(plan.texts[address]));
  }
  const tools = cards.filter((id) => id in plan.tools);
  for (const id of tools) await keepTool(cache, plan.tools[id]);
  const decks = [];
  for (const address of cards.filter((id) => id.includes("?")).slice(0, MOST_DECKS)) {
    if (await keepDeck(cache, address)) decks.push(address);
  }

  const { standIns, notice } = plan;
  const pages = [...plan.pages, ...tools.map((id) => plan.tools[id].page)];
  const elsewhere = Object.fromEntries(Object.entries(plan.elsewhere).filter(([, own]) => pages.includes(own)));
  const kept = [...themes, ...tools, ...decks, ...cards.filter((id) => id === PHOTOS)];
  await cache.put(INDEX, new Response(JSON.stringify({ cacheName, planAddress, cards: kept, pages, photoPages: photos.pages, standIns, elsewhere, notice })));
  for (const old of await cachesOf(registration)) {
    if (old.startsWith(family) && old !== cacheName) await caches.delete(old);
  }
  return wanted.every((id) => kept.includes(id));
}
