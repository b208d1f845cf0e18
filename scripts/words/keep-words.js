// Runs in the service worker, after the build has set FOLDER and TAGS. It keeps only the languages in use.
const wordsFolder = new URL(`${FOLDER}/`, self.location).href;
const openWords = () => caches.open(`shuffle-words ${self.registration.scope}`);

async function wordsAt(url) {
  const cache = await openWords();
  const kept = await cache.match(url, { ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  // A full disk must not keep the words from the page.
  await cache.put(url, response.clone()).catch(() => {});
  return response;
}

const keepLanguage = (tag) =>
  Promise.all(TAGS.includes(tag) ? ['first', 'rest'].map((file) => wordsAt(`${wordsFolder}${tag}.${file}.json`)) : []);

/** An update is not ready until it has the languages that the release before it had. */
async function inheritLanguages() {
  const tags = (await (await openWords()).keys()).map(({ url }) => url.split('/').at(-1).split('.')[0]);
  await Promise.all([...new Set(tags)].map(keepLanguage));
}

async function dropOldWords() {
  const cache = await openWords();
  for (const request of await cache.keys()) if (!request.url.startsWith(wordsFolder)) await cache.delete(request);
}

self.addEventListener('install', (event) => event.waitUntil(inheritLanguages()));
self.addEventListener('activate', (event) => event.waitUntil(dropOldWords()));
self.addEventListener('message', (event) => event.waitUntil(keepLanguage(event.data?.language)));
self.addEventListener('fetch', (event) => {
  if (event.request.url.startsWith(wordsFolder)) event.respondWith(wordsAt(event.request.url));
});
