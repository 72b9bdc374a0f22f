// Every download of the site, for the loader and for game/browser/content.py. It runs first of all,
// so that the runtime is on its way while the browser reads the rest of the page.
globalThis.threeFrontsDownloads = (() => {
  "use strict";
  const STALL_MS = 15000;
  const release = JSON.parse(document.getElementById("release").textContent);
  const fetchNow = window.fetch.bind(window);
  const ahead = new Map();
  const screens = new Map();
  // Reading megabytes keeps the page busy, so the code is asked for at once, but read only after the first paint.
  let startReading;
  const mayRead = new Promise((resolve) => (startReading = resolve));

  // An archive is a plain zip, gzipped whole. A few servers have the browser undo that.
  // Not through a Blob, each use of which waits for another process.
  function unpack(chunks) {
    const stream = new ReadableStream({ start: (queue) => (chunks.forEach((chunk) => queue.enqueue(chunk)), queue.close()) });
    const [first, second] = chunks.slice(0, 2).flatMap((chunk) => [...chunk.subarray(0, 2)]);
    const gzipped = first === 0x1f && second === 0x8b;
    return new Response(gzipped ? stream.pipeThrough(new DecompressionStream("gzip")) : stream).arrayBuffer();
  }

  class Download {
    received = 0;
    bytes = null;
    fault = ""; // "unreachable", "refused" or "incomplete"
    status = 0;
    news = performance.now();
    stop = new AbortController();

    // Sizes come from the build, since Content-Length counts what the server has gzipped.
    constructor(name, fresh, counting = false) {
      this.counting = counting;
      [this.path, this.size, this.unpacked = this.size] = release.files[name];
      const options = { cache: fresh ? "reload" : "default", signal: this.stop.signal };
      const asked = fetchNow(this.path, options).catch(() => null);
      // The loader also waits for `response`. It must come second, because cloning a response replaces its body.
      this.response = name.startsWith("locales/") ? asked : mayRead.then(() => asked);
      this.finished = this.response
        .then((response) => this.read(response))
        .catch(() => "incomplete")
        .then((fault) => void (this.fault = fault ?? ""));
    }

    get stalled() {
      return this.received < this.size && performance.now() - this.news > STALL_MS;
    }

    cancel() {
      this.stop.abort();
    }

    async read(response) {
      if (!response) return "unreachable";
      this.status = response.status;
      if (!response.ok) return "refused";
      const { counting } = this;
      const reader = (counting ? response.clone() : response).body.getReader();
      const chunks = [];
      for (let chunk; (chunk = (await reader.read()).value); ) {
        if (!counting) chunks.push(chunk);
        this.received += chunk.length;
        this.news = performance.now();
      }
      const bytes = counting ? null : await unpack(chunks);
      if ((bytes?.byteLength ?? this.received) !== this.unpacked) return "incomplete";
      this.bytes = bytes;
    }
  }

  // Reads the screen and the place from the address, as game/core/routes.py does. A browser test compares the two.
  function route() {
    const path = location.hash.split(/[?&]/)[0].replace(/%2F|%5C|\\/gi, "/").replace(/%[0-9A-F]{2}/gi, "");
    const parts = path.replace(/^[#!]+/, "").split("/").filter(Boolean);
    const [screen, second, third, fourth] = parts.map((part) => part.toLowerCase().match(/[a-z]+(-[a-z]+)*/)?.[0]);
    const place = second === "visit" ? third : ["play", "replay", "game", "today"].includes(second) ? fourth : second;
    return { screen, place, replay: second === "replay" };
  }

  // A retry must not meet the same bad copy in the cache.
  const fresh = Boolean(history.state?.retry);
  const able = location.protocol !== "file:" && typeof WebAssembly === "object";

  function startAhead() {
    const { screen, place } = route();
    const archives = new Map(Object.entries(release.screens));
    for (const name of archives.get(`${screen}/${place}`) ?? archives.get(screen) ?? []) {
      if (able && !ahead.has(name)) ahead.set(name, new Download(name, fresh));
    }
  }

  // Returns the name of the screen that the address shows before Python has started.
  function firstScreen() {
    const { screen, place, replay } = route();
    const exists = (name) => `screens/${name}.json` in release.files;
    return exists(screen) && replay ? "message" : [`${screen}-${place}`, screen, "home"].find(exists);
  }

  // A first screen that fails to arrive needs no message, because its archive holds it too.
  function fetchScreen(name) {
    const [path] = release.files[`screens/${name}.json`] ?? [];
    if (path && location.protocol !== "file:" && !screens.has(name)) {
      const response = fetchNow(path, { cache: fresh ? "reload" : "default", priority: "high" });
      screens.set(name, response.then((answer) => answer.json()).catch(() => null));
    }
    return screens.get(name);
  }

  function start(name, again) {
    const started = ahead.get(name);
    ahead.delete(name);
    return started && !started.fault ? started : new Download(name, again || Boolean(started));
  }

  // Reads the release's id from sw.js, the one file that names it and never comes from the offline copy.
  async function releaseOnServer() {
    const response = await fetchNow("sw.js", { cache: "no-store", signal: AbortSignal.timeout(STALL_MS) });
    return (await response.text()).match(/\{"id": "(\w+)"/)[1];
  }

  fetchScreen(firstScreen());
  // The wasm is only counted: its response goes on to be compiled as it streams in.
  const runtime = able ? release.runtime.map((name) => new Download(name, fresh, name.endsWith(".wasm"))) : [];
  startAhead();
  return { STALL_MS, release, runtime, fresh, route, firstScreen, fetchScreen, startAhead, startReading, start, releaseOnServer };
})();
