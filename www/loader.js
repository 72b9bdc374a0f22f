// Shows the first screen at once, starts Python in the background, and explains any failure.
// Once Python has started, game/main.py takes over.
(() => {
  "use strict";
  const START_MS = 90000;
  const DOWNLOAD_SHARE = 85;
  const LOOK_EVERY_MS = 200;
  const WAIT_FOR_PAINT_MS = 300;

  const { STALL_MS, release, runtime, fresh, firstScreen, fetchScreen, startAhead, startReading } = threeFrontsDownloads;
  const { tr, ready: languageIsReady } = threeFrontsLanguage;
  const byId = (id) => document.getElementById(id);
  const address = (path) => new URL(path, location.href).href;
  const fileOf = (path) => path.split("/").pop().replace(/\.[0-9a-f]{10}\./, ".");
  const screen = byId("screen");
  const early = new AbortController();
  const untilReady = { signal: early.signal };
  const awaitedScripts = new Set();
  let lastProgress = performance.now();
  let downloaded = false;
  let sayFailure = null;

  async function showFirstScreen(afresh) {
    const shown = firstScreen();
    if (!byId(`screen-${shown}`)?.content.firstElementChild) {
      const file = await fetchScreen(shown);
      if (!file || early.signal.aborted || shown !== firstScreen()) return;
      threeFrontsScreens.addFirst(file);
    }
    const template = byId(`screen-${shown}`);
    if (shown === screen.dataset.shown && !afresh) return threeFrontsHeader.showScreen(shown);
    screen.replaceChildren(template.content.cloneNode(true));
    screen.dataset.shown = shown;
    document.title = template.dataset.title;
    threeFrontsHeader.showScreen(shown);
  }

  // Redraws the screen in a newly chosen language. Once Python has started, this only tells Python to do so.
  function followLanguage() {
    threeFrontsTemplates.noteFields();
    sayFailure?.();
    if (early.signal.aborted) return void dispatchEvent(new Event("three-fronts:language"));
    const chosen = [...screen.querySelectorAll("[data-do]")].indexOf(screen.querySelector(".chosen-early"));
    showFirstScreen(true);
    showStage();
    threeFrontsTemplates.restoreFields(true);
    screen.querySelectorAll("[data-do]")[chosen]?.classList.add("chosen-early");
  }

  function showStage() {
    const label = byId("loading").firstElementChild;
    const text = downloaded ? tr("Starting up") : tr("Loading the games");
    if (label.textContent !== text) label.textContent = text;
  }

  // Marks a button that was pressed before Python started. Python presses it again when it is ready.
  function markEarlyChoice(event) {
    const button = event.target.closest("button[data-do]");
    if (!button || !event.isTrusted) return;
    document.querySelector(".chosen-early")?.classList.remove("chosen-early");
    button.classList.add("chosen-early");
  }

  // Shows a failure message. An empty message shows the progress bar instead.
  function say(message, retry = true) {
    const box = byId("failure");
    box.hidden = !message;
    byId("loading").hidden = Boolean(message) || early.signal.aborted;
    const [text, button] = box.children;
    if (text.textContent !== message) text.textContent = message;
    button.hidden = !retry;
    if (message) button.textContent = tr("Retry");
    button.onclick = () => {
      history.replaceState({ ...history.state, retry: true }, "");
      location.reload();
    };
  }

  // `message` is a function, so that it can be translated again if the language changes while it is shown.
  function giveUp(message, retry) {
    sayFailure ??= () => say(message(), retry);
    sayFailure();
  }

  function downloadFailed(path, fault, status) {
    // A sandboxed frame without allow-same-origin may not download the site's own files.
    if (origin === "null") {
      giveUp(() => tr("The games are inside another page, which does not let them load. Its frame needs “allow-same-origin”."), false);
    }
    const file = fileOf(path);
    const messages = () => ({
      unreachable: tr("The games could not be downloaded: {file} did not arrive. Check your connection, then retry.", { file }),
      // Translators: {status} is a number, such as 404.
      refused: tr("The games could not be downloaded: the site gave error {status} for {file}. Check your connection, then retry.", { status, file }),
      incomplete: tr("The games could not be downloaded: {file} arrived incomplete. Check your connection, then retry.", { file }),
      unusable: tr("The games could not be downloaded: {file} is missing or incomplete. Check your connection, then retry.", { file }),
    });
    giveUp(() => messages()[fault]);
  }

  // Updates the progress bar, and warns of a stalled download. The warning goes away if the download resumes.
  function watch() {
    if (sayFailure || early.signal.aborted) return;
    setTimeout(watch, LOOK_EVERY_MS);
    const sum = (part) => runtime.reduce((total, download) => total + Math.min(part(download), download.size), 0);
    const bar = byId("loading-bar");
    bar.value = Math.max(bar.value, Math.floor((DOWNLOAD_SHARE * sum((one) => one.received)) / sum((one) => one.size)));
    const unfinished = runtime.filter((one) => one.received < one.size).map((one) => one.path);
    const [awaited] = [...unfinished, ...awaitedScripts];
    const quiet = performance.now() - Math.max(lastProgress, ...runtime.map((one) => one.news));
    if (awaited) {
      say(quiet > STALL_MS ? tr("The download of {file} is stuck. Check your connection, then retry.", { file: fileOf(awaited) }) : "");
    } else {
      downloaded = true;
      showStage();
      say(quiet > START_MS ? tr("Everything is downloaded, but Python has not started. Close some other tabs, then retry.") : "");
    }
  }

  // After a failed download has been reported, start-up waits on this promise, which never settles.
  const never = () => new Promise(() => {});

  // Until Python has started, `fetch` answers a request for a large file with the download already in progress.
  function answerWithDownloads() {
    const fetchNow = window.fetch;
    const answers = new Map();
    for (const download of runtime) {
      const whole = download.finished.then(() => {
        const { fault, status, path, bytes } = download;
        download.bytes = null;
        return fault ? (downloadFailed(path, fault, status), never()) : new Response(bytes);
      });
      answers.set(address(download.path), download.path.endsWith(".wasm") ? download.response.then(typeAsWasm) : whole);
    }
    window.fetch = (url, options) => answers.get(address(url)) ?? fetchNow(url, options);
    early.signal.addEventListener("abort", () => {
      window.fetch = fetchNow;
      answers.clear();
    });
  }

  // Browsers compile WebAssembly as it downloads only if it has the right type, which some servers do not send.
  function typeAsWasm(response) {
    if (!response?.ok) return never();
    const headers = { "Content-Type": "application/wasm" };
    const typed = response.headers.get("Content-Type") === headers["Content-Type"];
    return typed ? response : new Response(response.body, { headers });
  }

  // Calls `get` for all the scripts in parallel, and tracks which are still missing, so that a stall can name one.
  function eachScript(get) {
    const one = async (path) => {
      awaitedScripts.add(path);
      const result = await get(path).catch(() => (downloadFailed(path, "unusable"), never()));
      awaitedScripts.delete(path);
      lastProgress = performance.now();
      return result;
    };
    return Object.fromEntries(release.scripts.map((path) => [fileOf(path), one(path)]));
  }

  async function startPyodide([{ loadPyodide }, { default: createPyodideModule }]) {
    const interpreter = await loadPyodide({
      indexURL: address(release.pyodide),
      stdLibURL: address(release.files["stdlib.zip.gz"][0]),
      lockFileContents: release.lock,
      createPyodideModule,
    });
    byId("loading-bar").value = 95;
    return (globalThis.pyodide = interpreter);
  }

  // Starting Python keeps the page busy, so the first screen is painted before that, unless it is slow to arrive.
  function untilPainted(showing) {
    return new Promise((resolve) => {
      setTimeout(resolve, WAIT_FOR_PAINT_MS);
      showing.then(() => requestAnimationFrame(() => setTimeout(resolve)));
    });
  }

  async function start() {
    history.replaceState({ ...history.state, retry: false }, "");
    answerWithDownloads();
    // After Retry, fetch each script first, because `import` cannot replace a damaged copy in the browser's cache.
    const refetch = async (path) => (await fetch(path, { cache: "reload" })).blob();
    const refetched = fresh ? eachScript(refetch) : {};
    if (fresh) startReading();
    watch();
    await Promise.all([painted, ...Object.values(refetched)]);
    const modules = eachScript((path) => import(address(path)));
    startReading();
    const pyscript = modules["core.js"].then(({ hooks }) => {
      // The site uses no PyScript worker. Preparing these hooks needs eval, which the content security policy forbids.
      for (const hook of Object.values(hooks.worker)) hook.clear();
    });
    const python = Promise.all([modules["pyodide.js"], modules["pyodide.asm.js"]]).then(startPyodide);
    globalThis.threeFrontsPython = Promise.all([pyscript, languageIsReady, threeFrontsDatabase.ready]).then(() => python);
  }

  const painted = untilPainted(showFirstScreen());
  showStage();
  threeFrontsLanguage.begin(followLanguage);
  addEventListener("hashchange", () => (startAhead(), showFirstScreen(), screen.scrollTo(0, 0)), untilReady);
  document.addEventListener("click", markEarlyChoice, untilReady);

  if (location.protocol === "file:") {
    const message = () =>
      tr("This page was opened from disk, where browsers do not let it load Python. Run “python3 -m http.server” in its folder, then open the address that it prints.");
    giveUp(message, false);
  } else if (typeof WebAssembly !== "object") {
    const message = () =>
      // Translators: "Lockdown Mode" is Apple's setting; use Apple's name for it.
      tr("This browser has WebAssembly turned off, and the games need it. On an iPhone, iPad or Mac, turn Lockdown Mode off for this site. On anything else, use an up-to-date browser.");
    giveUp(message, false);
  } else {
    // Python reports its own exceptions. This handles a crash of the interpreter itself.
    addEventListener("error", (event) => {
      if (event.error?.pyodide_fatal_error) giveUp(() => tr("Python has stopped. Retry goes back to your last save."));
    });
    // Translators: {error} is the browser's own message, in English.
    const stopped = (error) => giveUp(() => tr("The games could not start: {error}", { error: String(error?.message ?? error).slice(-200) }));
    addEventListener("unhandledrejection", (event) => stopped(event.reason), untilReady);
    addEventListener("py:done", () => giveUp(() => tr("The games could not start: Python stopped with an error.")), untilReady);
    addEventListener("three-fronts:started", () => {
      early.abort();
      sayFailure = null;
      say("");
      document.head.append(Object.assign(document.createElement("link"), { rel: "manifest", href: release.manifest }));
    });
    start();
  }
})();
