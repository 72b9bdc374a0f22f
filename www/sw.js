// Keeps one whole release for offline play, and waits to be asked to replace another.
// tools/site/offline.py fills in the release.
"use strict";
const { id, always, onFirstUse } = RELEASE; // Each file's path, with the hashes that it may have.
const PREFIX = "three-fronts-";
const SCOPE = registration.scope;
const CACHE = `${PREFIX}${id}-${SCOPE}`;

const isHashed = (path) => path.startsWith("assets/");
const unhashed = (path) => path.replace(/\.[0-9a-f]{10}\./, ".");
const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name.endsWith(SCOPE));
const ourTabs = async () => (await clients.matchAll({ includeUncontrolled: true })).filter((tab) => tab.url.startsWith(SCOPE));

// A failed `fetch` does not say whether the hash was wrong, so this asks for the file again without one.
async function whyNotKept(path, error) {
  const file = path === "./" ? "index.html" : unhashed(path).split("/").pop();
  if (error.name === "QuotaExceededError") return ["full"];
  if (error.name !== "TypeError") return ["blocked"];
  try {
    const response = await fetch(path, { cache: "no-store" });
    await response.arrayBuffer();
    return [response.ok ? "changed" : "refused", file, response.status];
  } catch {
    return ["interrupted"];
  }
}

// A file of another release, or one cut short, fails its hash and is not kept.
async function keep(path, integrity) {
  const cache = await caches.open(CACHE);
  if (await cache.match(path)) return;
  const download = (mode) => fetch(path, { integrity, cache: mode, priority: "low" });
  const held = isHashed(path) && (await caches.match(path));
  await cache.put(path, held || (await download("default").catch(() => download("reload"))));
}

// What was available offline in the last release stays so in this one.
async function usedBefore() {
  const kept = await Promise.all((await ourCaches()).map(async (name) => (await caches.open(name)).keys()));
  const used = new Set(kept.flat().map((request) => unhashed(request.url.slice(SCOPE.length))));
  return Object.entries(onFirstUse).filter(([path]) => used.has(unhashed(path)));
}

async function install() {
  // One at a time, which leaves the line free for what a player is waiting for.
  for (const [path, integrity] of [...Object.entries(always), ...(await usedBefore())]) {
    await keep(path, integrity).catch(async (error) => {
      const fault = await whyNotKept(path, error); // The fields of Fault, in game/browser/offline.py.
      for (const tab of await ourTabs()) tab.postMessage(fault);
      throw error;
    });
  }
}

// An open tab may run an older release and still ask for its files, so they go only when a tab of this one is alone.
async function tidy(release) {
  const alone = (await ourTabs()).length === 1;
  const others = (await ourCaches()).filter((name) => name !== CACHE);
  if (alone && release === id && !registration.installing && !registration.waiting) {
    await Promise.all(others.map((name) => caches.delete(name)));
  }
}

async function answer(request, path) {
  // Chromium keeps the code that it compiled on the first visit with the HTTP cache's copy, not with ours.
  if (path.endsWith(".wasm") && request.cache !== "reload") {
    const first = await fetch(path, { cache: "only-if-cached", mode: "same-origin" }).catch(() => null);
    if (first?.ok) return first;
  }
  return (await caches.match(path, isHashed(path) ? {} : { cacheName: CACHE })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("message", (event) => {
  const { type, path, release } = event.data;
  if (type === "SKIP_WAITING") skipWaiting();
  if (type === "TIDY") event.waitUntil(tidy(release));
  if (type === "KEEP" && path in onFirstUse) event.waitUntil(keep(path, onFirstUse[path]));
});

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(SCOPE)) return;
  const path = request.url.slice(SCOPE.length).split(/[?#]/)[0].replace(/^(index\.html)?$/, "./");
  if (isHashed(path) || Object.hasOwn(always, path)) event.respondWith(answer(request, path));
});
