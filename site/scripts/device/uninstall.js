// @ts-check
// Removes the service worker and its offline copy, which would only grow stale on a site with `on_device = false`.

import { cachesOf } from "../storage/offline-copy.js";

/**
 * A site that lies inside a school's own may be controlled by the school's worker, which must stay.
 * @param {ServiceWorkerRegistration} registration
 */
function isOurs({ scope, active }) {
  return active?.scriptURL === `${scope}offline-worker.js` && import.meta.url.startsWith(`${scope}static/`);
}

export default async function uninstall() {
  const registration = await navigator.serviceWorker.getRegistration();
  if (!registration || !isOurs(registration)) return;
  await registration.unregister();
  const cacheNames = await cachesOf(registration);
  await Promise.all(cacheNames.map((/** @type {string} */ name) => caches.delete(name)));
}
