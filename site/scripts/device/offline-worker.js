// The service worker. Pages always come from the network while there is one. Each language that has been
// played has one cache, named by the version of its plan: see device/files.py.

const PREFIX = `pairs-site ${self.registration.scope} `;
const INDEX = "kept.json"; // written last, so that a cache which has it is whole
const PATIENCE = 8000;
const MOST_DECKS = 50;
const PHOTOS = "/photos"; // stands among the themes for all that a visitor's own photos need

let work = Promise.resolve(); // one change to the caches at a time

const ourCaches = async () => (await caches.keys()).filter((cacheName) => cacheName.startsWith(PREFIX));

/** What each whole cache holds. */
async function indexes() {
  const found = await Promise.all((await ourCaches()).map(async (cacheName) => (await caches.match(INDEX, { cacheName }))?.json()));
  return found.filter(Boolean);
}

async function fresh(address, options) {
  const response = await fetch(address, options);
  if (!response.ok || response.redirected) throw new Error(`${address}: ${response.status}`);
  return response;
}

/** Brings a language's cache up to date, with these further themes and decks in it. */
async function update(planAddress, wanted) {
  const plan = await (await fresh(planAddress, { cache: "no-cache" })).json();
  const family = `${PREFIX}${planAddress} `;
  const cacheName = family + plan.version;
  const earlier = (await indexes()).filter((index) => index.planAddress === planAddress);
  const cards = [...new Set([...wanted, ...earlier.flatMap((index) => index.cards)])];
  const themes = cards.filter((id) => id in plan.themes);
  const decks = cards.filter((id) => id.includes("?")).slice(0, MOST_DECKS);
  const photos = cards.includes(PHOTOS) ? plan.photos : { pages: [], files: [] };

  const cache = await caches.open(cacheName);
  const held = new Set((await cache.keys()).map(({ url }) => url));
  const missing = (addresses) => [...new Set(addresses)].filter((address) => !held.has(new URL(address, self.location).href));
  // A static file's name holds its hash, so any copy will do.
  const statics = missing([...plan.files, ...photos.files, ...themes.flatMap((id) => plan.themes[id])]);
  await Promise.all([
    ...statics.map(async (address) => cache.put(address, (await caches.match(address)) ?? (await fresh(address)))),
    ...missing([...plan.pages, ...photos.pages, ...decks]).map(async (address) => cache.put(address, await fresh(address, { cache: "no-cache" }))),
  ]);
  const deckFiles = await Promise.all(decks.map(async (address) => (await (await cache.match(address, { ignoreVary: true })).json()).files));
  await cache.addAll(missing(deckFiles.flat()).filter((address) => !statics.includes(address)));
  const { pages, standIns } = plan;
  const kept = [...themes, ...decks, ...cards.filter((id) => id === PHOTOS)];
  const index = { cacheName, planAddress, cards: kept, pages, photoPages: photos.pages, standIns, notice: plan.notice };
  await cache.put(INDEX, new Response(JSON.stringify(index)));
  for (const old of await ourCaches()) {
    if (old.startsWith(family) && old !== cacheName) await caches.delete(old);
  }
}

/** Resolves to whether it worked. A failure leaves the earlier cache whole. */
function keep(planAddress, wanted = []) {
  work = work.then(() => update(planAddress, wanted)).then(() => true, () => false);
  return work;
}

function htmlResponse(text, init) {
  const headers = { "Content-Type": "text/html; charset=utf-8", "Content-Security-Policy": "default-src 'self'" };
  return new Response(text, { ...init, headers: { ...headers, ...init?.headers } });
}

/** The kept page at this address, whatever the query. */
async function keptPage({ url, method }, kept) {
  const { pathname, search } = new URL(url);
  const address = pathname.replace(/\/?(index\.html)?$/, "/");
  const standIn = kept.map(({ standIns }) => standIns[address]).find(Boolean);
  if (standIn) return Response.redirect(standIn + search.replace("?", "&"));
  const forPhotos = !search || search.includes("deck=photos-"); // the editor and the print page cannot draw any other query
  const index = method === "GET" && kept.find(({ pages, photoPages }) => pages.includes(address) || (forPhotos && photoPages?.includes(address)));
  const page = index && (await caches.match(address, { cacheName: index.cacheName, ignoreVary: true }));
  return page && htmlResponse((await page.text()).replace("<html", "<html data-offline"));
}

/** Says that the page needs the network, in the language of the address if that is kept. */
function notice({ url }, kept) {
  const folderOf = ({ planAddress }) => new URL(".", new URL(planAddress, self.location)).href;
  const nearestFirst = [...kept].sort((a, b) => folderOf(b).length - folderOf(a).length);
  const index = nearestFirst.find((each) => url.startsWith(folderOf(each))) ?? kept[0];
  const headers = new URL(url).searchParams.has("room") ? { Refresh: "3" } : {}; // the others are waiting
  return index ? htmlResponse(index.notice, { status: 503, headers }) : Response.error();
}

async function navigate(event) {
  const { request } = event;
  const online = fetch(request).catch(() => null);
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const response = await Promise.race([online, late]);
  if (response && response.status < 500) {
    event.waitUntil(indexes().then((kept) => Promise.all(kept.map((index) => keep(index.planAddress)))));
    return response;
  }
  const kept = await indexes();
  return (await keptPage(request, kept)) || (await online) || notice(request, kept);
}

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("message", (event) => {
  event.waitUntil(keep(event.data.plan, event.data.wanted).then((worked) => event.ports[0].postMessage(worked)));
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const kept = () => caches.match(request, { ignoreVary: true });
  const inScope = (path) => request.url.startsWith(self.registration.scope + path);
  if (request.mode === "navigate") event.respondWith(navigate(event));
  else if (inScope("static/") || new URL(request.url).pathname.endsWith("/deck.json")) event.respondWith(kept().then((response) => response ?? fetch(request)));
});
