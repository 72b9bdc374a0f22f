// The site's IndexedDB database, for game/browser/storage.py. It is read while Python starts.
// Each record is [stamp, text]. Questions and answers are JSON, which crosses to Python in one call.
globalThis.threeFrontsDatabase = (() => {
  "use strict";
  const NAME = "three-fronts:data";
  const AREAS = ["small", "large"];
  // Another tab that is frozen can hold the database for ever. The site then starts without it.
  const PATIENCE_MS = 5000;
  const LONGEST_TRANSACTION_MS = 30000;
  const knownKeys = new Set();
  const result = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  const late = () => new Promise((_, reject) => setTimeout(reject, PATIENCE_MS, new Error("No answer")));
  let factory, otherTabs, connection, first, report;
  // Whether the database may hold something of which Python has not been told.
  let isBehind = false;

  async function connect() {
    factory ??= indexedDB;
    otherTabs ??= Object.assign(new BroadcastChannel(NAME), { onmessage: hear });
    const request = factory.open(NAME);
    request.onupgradeneeded = () => AREAS.forEach((area) => request.result.createObjectStore(area));
    const database = await result(request);
    database.onversionchange = () => database.close();
    return database;
  }

  function hear({ data }) {
    Object.keys(data).forEach((key) => knownKeys.add(key));
    if (report) report(data);
    else isBehind = true;
  }

  // Safari drops connections, so the next try after any failure opens a new one.
  async function transact(mode, work) {
    try {
      const database = await Promise.race([(connection ??= connect()), late()]);
      const transaction = database.transaction(AREAS, mode, { durability: "strict" });
      const ended = new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      const area = (large) => transaction.objectStore(AREAS[+large]);
      const working = work(area).catch((error) => (transaction.error || transaction.abort(), Promise.reject(error)));
      const timer = setTimeout(() => transaction.abort(), LONGEST_TRANSACTION_MS);
      return (await Promise.all([working, ended]).finally(() => clearTimeout(timer)))[0];
    } catch (error) {
      if (error?.name !== "QuotaExceededError") connection = null;
      throw error;
    }
  }

  async function readAll() {
    const requests = (area) => [area(false).getAllKeys(), area(false).getAll(), area(true).getAllKeys()];
    const [keys, records, large] = await transact("readonly", (area) => Promise.all(requests(area).map(result)));
    [...keys, ...large].forEach((key) => knownKeys.add(key));
    return [Object.fromEntries(keys.map((key, index) => [key, records[index][1]])), large];
  }

  // Reports every key as changed, after a time in which this page could not hear of changes.
  async function catchUp() {
    if (!isBehind || !report) return;
    isBehind = false;
    const known = [...knownKeys].map((key) => [key, false]);
    const values = await readAll().catch(() => void (isBehind = true));
    if (!values) return;
    const [small, large] = values;
    report(Object.fromEntries([...known, ...[...Object.keys(small), ...large].map((key) => [key, true])]));
  }

  const readEach = (area, rows) => Promise.all(rows.map(([key, large]) => result(area(large).get(key))));
  const texts = (pairs) => Object.fromEntries(pairs.map(([[key], record]) => [key, record?.[1] ?? null]));

  async function read(area, rows) {
    return texts((await readEach(area, rows)).map((record, index) => [rows[index], record]));
  }

  // A row is [key, large, text, its stamp, the stamp that it replaces or "*" for any].
  async function write(area, rows) {
    const found = (await readEach(area, rows)).map((record, index) => [rows[index], record]);
    const unexpected = found.filter(([[, , , , replaces], record]) => replaces !== "*" && replaces !== (record?.[0] ?? ""));
    for (const [key, large, text, stamp] of unexpected.length ? [] : rows) {
      if (text === null) area(large).delete(key);
      else area(large).put([stamp, text], key);
    }
    return texts(unexpected);
  }

  async function ask(question) {
    const [isWrite, rows] = JSON.parse(question);
    try {
      const answer = await transact(isWrite ? "readwrite" : "readonly", (area) => (isWrite ? write : read)(area, rows));
      if (isWrite && !Object.keys(answer).length) {
        rows.forEach(([key]) => knownKeys.add(key));
        otherTabs.postMessage(Object.fromEntries(rows.map(([key, , text]) => [key, text !== null])));
      }
      catchUp();
      return JSON.stringify(answer);
    } catch (error) {
      return JSON.stringify(error?.name === "QuotaExceededError" ? "full" : "blocked");
    }
  }

  function open(changed) {
    report = (exists) => changed(JSON.stringify(exists));
    isBehind ||= !first;
    catchUp();
    const values = JSON.stringify(first ?? [{}, []]);
    first = null;
    // Bytes reach Python many times faster than a long string does.
    return new TextEncoder().encode(values);
  }

  addEventListener("pageshow", (event) => event.persisted && ((isBehind = true), catchUp()));
  const ready = Promise.race([readAll().then((values) => void (first = values)), late()]).catch(() => {});
  return { ready, open, ask: (question, answered) => void ask(question).then(answered) };
})();
