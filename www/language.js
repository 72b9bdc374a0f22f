// Chooses the language, downloads its translations while the runtime loads, and handles the Language menu, all before
// Python has started. game/shell/language.py takes the catalogue from here.
globalThis.threeFrontsLanguage = (() => {
  "use strict";
  const KEY = "three-fronts:language";
  const HIDE_AT_MOST_MS = 3000;
  const FIXED = /[?&]lang=([a-z0-9-]*[a-z0-9])/i;

  const { release, fresh, start } = threeFrontsDownloads;
  const root = document.documentElement;
  const offered = ["en", ...release.languages];
  // The list may hold a system setting such as "C" or "en-US@posix", which Intl would refuse.
  const spoken = navigator.languages.map((tag) => tag.split("@")[0]).filter((tag) => /^[a-z]{2,3}(-[a-z]{4})?(-[a-z]{2}|-\d{3})?$/i.test(tag));
  const baseOf = (tag) => tag.toLowerCase().split("-")[0];
  const copyOf = (id) => document.importNode(document.getElementById(id).content.firstElementChild, true);
  let current = { tag: "en", page: null, code: null };
  let wanted = "en";
  let fixed = null;
  let shown = () => {};
  let parsed;
  const pageIsParsed = new Promise((resolve) => (parsed = resolve));

  // Returns null where storage is blocked, since even reading `window.localStorage` throws there.
  function stored(area, use) {
    try {
      return use(window[area]);
    } catch {
      return null;
    }
  }

  // Returns the offered language that is closest to a tag: pt-BR for pt-PT, or zh-Hans for zh-TW.
  function closest(tag) {
    const kin = offered.filter((one) => tag && baseOf(one) === baseOf(tag));
    if (kin.length < 2) return kin[0];
    const [own, ...others] = [tag, ...kin].map((one) => new Intl.Locale(one).maximize());
    const likeness = others.map((one) => 2 * (one.script === own.script) + (one.region === own.region));
    return kin[likeness.indexOf(Math.max(...likeness))];
  }

  // A language named in an assignment's link applies to this tab only. The computer's saved choice is unchanged.
  function fixedByLink() {
    const named = location.hash.match(FIXED)?.[1].toLowerCase();
    const tag = offered.find((one) => one.toLowerCase() === named) ?? closest(named && baseOf(named));
    if (tag) fix(tag);
    return tag;
  }

  function fix(tag) {
    fixed = tag;
    stored("sessionStorage", (tab) => tab.setItem(KEY, tag));
  }

  function backToFixed() {
    if (fixed) fix(fixed);
    if (fixed && fixed !== wanted) turnTo(fixed, false);
  }

  function preferred() {
    const kept = ["sessionStorage", "localStorage"].map((area) => stored(area, (values) => values.getItem(KEY)));
    fixed = offered.includes(kept[0]) ? kept[0] : null;
    return fixedByLink() ?? kept.find((tag) => offered.includes(tag)) ?? spoken.map(closest).find(Boolean) ?? "en";
  }

  function remember(tag) {
    stored("localStorage", (values) => values.setItem(KEY, tag));
    stored("sessionStorage", (tab) => tab.removeItem(KEY));
    if (FIXED.test(location.hash)) history.replaceState(history.state, "", location.hash.replace(FIXED, ""));
  }

  const filesOf = (tag) => (tag === "en" ? [] : [`locales/${tag}.page.gz`, `locales/${tag}.python.gz`]);

  async function bytesOf(name, again) {
    const download = start(name, again);
    const watch = setInterval(() => download.stalled && download.cancel(), 1000);
    await download.finished;
    clearInterval(watch);
    return download.bytes;
  }

  function use(language) {
    if (language.page !== current.page) threeFrontsTemplates.translate(language.page?.elements, language.tag);
    current = language;
    root.lang = language.tag;
    threeFrontsTemplates.chooseInMenus(language.tag);
  }

  // Downloads a language and switches to it. When `starting`, the HTML's translations are shown as soon as they
  // arrive, without waiting for the larger file of Python's.
  async function turnTo(tag, again, starting) {
    wanted = tag;
    const before = current;
    const [forPage, forCode] = filesOf(tag).map((name) => bytesOf(name, again));
    const bytes = await forPage;
    const page = bytes ? JSON.parse(new TextDecoder().decode(bytes)) : null;
    await pageIsParsed;
    if (starting && page && wanted === tag) {
      use({ tag, page, code: null });
      shown();
    }
    const code = (await forCode) ?? null;
    if (wanted !== tag) return;
    // The first use of Intl loads its data, which is better done while Python is still on its way.
    if (starting) new Intl.NumberFormat(tag);
    const arrived = tag === "en" || Boolean(page && code);
    const showing = current.tag;
    document.querySelector(".language-missed")?.remove();
    use(arrived ? { tag, page, code } : before.code ? before : { tag: "en", page: null, code: null });
    if (!starting || current.tag !== showing || !arrived) shown();
    if (!arrived) reportMissed(tag);
  }

  function reportMissed(tag) {
    wanted = current.tag;
    const notice = copyOf("language-missed");
    notice.querySelector("bdi").textContent = threeFrontsTemplates.nameInMenus(tag);
    const [retry, dismiss] = notice.querySelectorAll("button");
    retry.onclick = () => turnTo(tag, true);
    dismiss.onclick = () => notice.remove();
    document.getElementById("notices").append(notice);
  }

  function explain() {
    const box = document.getElementById("shell").appendChild(copyOf("language-about"));
    const which = box.querySelector("select");
    if (current.tag !== "en") which.value = current.tag;
    which.onchange = () => (box.querySelector(".language-file").href = `translations/${which.value.replace("-", "_")}.po`);
    which.onchange();
    if (release.repository) {
      box.querySelector(".language-repository a").href = release.repository;
      box.querySelector(".language-repository").hidden = false;
      box.querySelector(".language-send").remove();
    }
    box.querySelector("button").onclick = () => box.close();
    box.onclose = () => box.remove();
    box.showModal();
  }

  async function onChoice(event) {
    const menu = event.target;
    if (!menu.matches(".language > select")) return;
    event.stopPropagation();
    if (menu.value) {
      remember(menu.value);
      await turnTo(menu.value, false);
    } else {
      menu.value = current.tag;
      explain();
    }
  }

  function tr(message, figures = {}) {
    return (current.page?.script[message] ?? message).replace(/\{(\w+)\}/g, (_, name) => figures[name]);
  }

  const first = location.protocol === "file:" ? "en" : preferred();
  const reveal = () => root.classList.remove("translating");
  if (first !== "en") {
    root.classList.add("translating");
    root.lang = first;
    setTimeout(reveal, HIDE_AT_MOST_MS);
  }
  const ready = first === "en" ? Promise.resolve() : turnTo(first, fresh, true);

  addEventListener("change", onChoice, true);
  addEventListener("hashchange", () => fixedByLink() && backToFixed());

  return {
    ready,
    tr,
    backToFixed,
    home: spoken[0] ?? "en",
    // The loader calls this once the templates exist. `show` is called whenever their language has changed.
    begin(show) {
      shown = () => (show(), reveal());
      parsed();
    },
    // The language in use. It changes only when the new language's files have arrived.
    get tag() {
      return current.code ? current.tag : "en";
    },
    get code() {
      return current.code;
    },
    get paths() {
      return filesOf(this.tag).map((name) => release.files[name][0]);
    },
    // The locale for Intl. It includes the browser's region, since Mexico and Spain write numbers differently.
    get locale() {
      const { tag } = this;
      const regional = spoken.find((one) => baseOf(one) === baseOf(tag));
      return (!/-[A-Z][a-z]{3}/.test(tag) && regional) || tag;
    },
  };
})();
