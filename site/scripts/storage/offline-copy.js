// The offline copy. Each language that has been played has one cache, whose index says what it holds.

export const INDEX = "kept.json"; // written last, so that a cache which has it is whole

export const prefixOf = ({ scope }) => `pairs-site ${scope} `;

export const cachesOf = async (registration) => (await caches.keys()).filter((cacheName) => cacheName.startsWith(prefixOf(registration)));

export async function indexesOf(registration) {
  const indexIn = async (cacheName) => (await caches.match(registration.scope + INDEX, { cacheName }))?.json();
  return (await Promise.all((await cachesOf(registration)).map(indexIn))).filter(Boolean);
}
