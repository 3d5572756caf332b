// The service worker. Pages come from the network while there is one, and otherwise from the offline copy.
import { logAndReturn } from "../shared/log.js";
import { indexesOf } from "../storage/offline-copy.js";
import { update } from "./copy/update.js";

const PATIENCE = 8000;

let work = Promise.resolve(); // one change to the caches at a time

const indexes = () => indexesOf(self.registration);

/** Resolves to whether it worked. A failure leaves the earlier cache whole. */
function keep(planAddress, wanted = []) {
  work = work.then(() => update(planAddress, wanted)).catch(logAndReturn("make the offline copy", false));
  return work;
}

const refresh = async () => Promise.all((await indexes()).map(({ planAddress }) => keep(planAddress)));

/** So that the page knows where it came from, and the gallery what can be played. */
function markedOffline(text, { cards }) {
  const marked = (theme, id) => (cards.includes(id) ? theme : `${theme} data-not-kept`);
  return text.replace("<html", "<html data-offline").replace(/data-theme="([^"]+)"/g, marked);
}

function htmlResponse(text, init) {
  const headers = {
    "Content-Type": "text/html; charset=utf-8",
    "Content-Security-Policy": "default-src 'self'",
    // The service sends this too. A reload that changes it loses the history entry's state.
    "Cross-Origin-Opener-Policy": "same-origin",
  };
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
  return page && htmlResponse(markedOffline(await page.text(), index));
}

/** Says that the page needs the network, in the language of the address if that is kept. It leads to the same game in a language that is. */
function notice({ url }, kept) {
  const { pathname, search } = new URL(url);
  const sameGame = kept.map(({ elsewhere }) => elsewhere?.[pathname]).find(Boolean);
  const leading = (text) => (sameGame ? text.replace(/href="[^"]*" data-new/, () => `href="${sameGame}${search.replaceAll("&", "&amp;")}"`) : text);
  const folderOf = ({ planAddress }) => new URL(".", new URL(planAddress, self.location)).href;
  const nearestFirst = [...kept].sort((a, b) => folderOf(b).length - folderOf(a).length);
  const index = nearestFirst.find((each) => url.startsWith(folderOf(each))) ?? kept[0];
  const headers = new URL(url).searchParams.has("room") ? { Refresh: "3" } : {}; // the others are waiting
  return index ? htmlResponse(leading(index.notice), { status: 503, headers }) : Response.error();
}

async function navigate(event) {
  const { request } = event;
  const online = fetch(request).catch(logAndReturn("reach the site", null));
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const response = await Promise.race([online, late]);
  if (response && response.status < 500) {
    event.waitUntil(refresh());
    return response;
  }
  const kept = await indexes();
  return (await keptPage(request, kept)) || (await online) || notice(request, kept);
}

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => {
  event.waitUntil(self.clients.claim());
  refresh(); // what the earlier worker kept. Not waited for, since every request waits for this event.
});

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
