// A bot's worker. It starts a second Python from the bytes that the page sends, and passes each of the referee's
// questions to game/lab/seat.py. The worker has no origin and so cannot import scripts: the page joins Pyodide's two
// scripts and this one into one data: address. tools/site/worker.py fills in the settings and adds
// `applyBotLimits`, from tools/patches/.
//
// Python can reach JavaScript only through the WebAssembly's imports. Once it has started, `guarded` closes all
// that could leave a trace. All that a bot can change is then Python's memory, which `reset` puts back.
{
  const { loadPyodide, lock, memoryBytes, turnMs } = SETTINGS;
  const [NO_TIME, NO_MEMORY] = [2, 15]; // SIGINT and SIGTERM, which game/lab/worker.py handles.
  const [READ_ONLY, WRITING_FLAGS] = [69, 0o1103]; // EROFS, and O_WRONLY, O_RDWR, O_CREAT and O_TRUNC.
  const SIGNAL_MS = 500; // A bot has this long to heed the signal.
  const SHORT_ANSWER = 4096;
  const HOME = "runtime:/";
  const HARMLESS = new RegExp(`^(${[
    "_PyEM_TrampolineCall_JS|can_run_sync_js|emscripten_(resize_heap|get_heap_max)|environ_.*|random_get",
    "clock_res_get|_(tzset|timegm|mktime|localtime|gmtime)_js",
    "fd_(read|pread|seek|close|fdstat_get)|_try_fcntl64",
    "__syscall_([fl]?stat64|newfstatat|fcntl64|faccessat|getcwd|getdents64|readlinkat|getuid32_js)",
  ].join("|")})$`);
  const CALLED_WHILE_BUSY = /^(_Py_CheckEmscriptenSignals_Helper|emscripten_(get|date)_now|clock_time_get)$/;
  let module;
  let sealed = false;
  let full = false;
  let exhausted = false;
  let deadline = Infinity;
  let signalled = false;
  let signal = 0;
  let stoppedFor = "";
  let dump = null;

  // Memory grows by a fifth at a time. Signalling at 80% of the limit leaves room to report the bot's line.
  function capMemory() {
    const { grow } = WebAssembly.Memory.prototype;
    WebAssembly.Memory.prototype.grow = function (pages) {
      const share = (this.buffer.byteLength + pages * 65536) / memoryBytes;
      full ||= share > 0.5;
      signal = share > 0.8 && share <= 1 && !exhausted ? NO_MEMORY : 0;
      exhausted ||= share > 0.8;
      if (share > 1) throw new RangeError(); // Python turns this into MemoryError, so no signal is needed.
      return grow.call(this, pages);
    };
  }

  // Python reads element 0 of this object regularly to check for a signal. Normally another thread writes it,
  // but the page cannot share memory with this worker, so the getter checks the deadline itself.
  const alarm = {
    get 0() {
      if (!signalled && performance.now() > deadline) [signal, signalled] = [NO_TIME, true];
      return signal;
    },
    set 0(cleared) {
      signal = cleared;
    },
  };

  // Python cannot catch this. `reason` is one of those that game/lab/messages.py reads.
  function stop(reason) {
    stoppedFor ||= reason;
    throw new Error(reason);
  }

  function collectDump(_file, pieces, count, written) {
    let total = 0;
    for (let piece = 0; piece < count; piece++) {
      const [start, length] = module.HEAPU32.subarray(pieces / 4 + 2 * piece);
      dump += new TextDecoder().decode(module.HEAPU8.subarray(start, start + length));
      total += length;
    }
    module.HEAPU32[written / 4] = total;
    return 0;
  }

  // Returns what an import does once Python has started.
  function guarded(name, open) {
    if (CALLED_WHILE_BUSY.test(name)) {
      return (...values) => (performance.now() > deadline + SIGNAL_MS ? stop("stuck") : open(...values));
    }
    if (name === "__syscall_openat") return (...values) => (values[2] & WRITING_FLAGS ? -READ_ONLY : open(...values));
    if (name === "fd_write") return (...values) => (dump === null ? READ_ONLY : collectDump(...values));
    if (name.startsWith("__syscall_")) return () => -READ_ONLY;
    if (name.startsWith("fd_")) return () => READ_ONLY;
    return () => stop(/exit|abort|assert/.test(name) ? "crashed" : "broke-out");
  }

  function guardImports() {
    const { instantiateStreaming } = WebAssembly;
    WebAssembly.instantiateStreaming = (response, imports) => {
      const copy = { ...imports };
      for (const space of ["env", "wasi_snapshot_preview1"]) {
        copy[space] = { ...imports[space] };
        for (const [name, open] of Object.entries(imports[space])) {
          if (typeof open !== "function" || HARMLESS.test(name)) continue;
          const closed = guarded(name, open);
          copy[space][name] = (...values) => (sealed ? closed : open)(...values);
        }
      }
      return instantiateStreaming(response, copy);
    };
  }

  async function start([data, ...sizes]) {
    let end = 0;
    const [wasm, library, ...archives] = sizes.map((size) => data.slice(end, (end += size)));
    const headers = { "Content-Type": "application/wasm" };
    self.fetch = async (url) => new Response(String(url).endsWith(".wasm") ? wasm : library, { headers });
    const python = await loadPyodide({
      indexURL: HOME,
      lockFileContents: lock,
      createPyodideModule: _createPyodideModule,
      jsglobals: {},
      env: { PYTHONHASHSEED: "0" },
      stdin: () => null,
      stdout() {},
      stderr() {},
    });
    delete self.fetch;
    module = python._module;
    const paths = archives.map((bytes, index) => {
      python.FS.writeFile(`/lib/${index}.zip`, new Uint8Array(bytes), { canOwn: true });
      return `/lib/${index}.zip`;
    });
    python.setInterruptBuffer(alarm);
    const addresses = python.runPython(`
import sys
sys.path += ${JSON.stringify(paths)}
from game.core import catalogue
for path in sys.path[-${paths.length - 1}:]:
    catalogue.add_archive(path)
from game.lab import worker
str([worker.prepare(), worker.endless_types()])`);
    const [seat, endlessTypes] = JSON.parse(addresses);
    applyBotLimits(module, endlessTypes);
    sealed = true;
    return seat;
  }

  // Uses Python's C interface, since Pyodide's own goes through the imports that are now closed.
  function answer(seat, question) {
    const bytes = new TextEncoder().encode(question);
    const asked = module._PyBytes_FromStringAndSize(0, bytes.length) || stop("memory");
    module.HEAPU8.set(bytes, module._PyBytes_AsString(asked));
    const given = module._PyObject_CallOneArg(seat, asked) || stop("crashed");
    const start = module._PyBytes_AsString(given) || stop("broke-out");
    const size = module._PyBytes_Size(given);
    const copy = module.HEAPU8.slice(start, start + size);
    module._Py_DecRef(asked);
    module._Py_DecRef(given);
    return copy;
  }

  function whereItStopped() {
    [dump, deadline] = [`!${stoppedFor || (exhausted ? "memory" : "crashed")}\n`, Infinity];
    try {
      module._dump_traceback();
    } catch {} // The line is then not known.
    const bytes = new TextEncoder().encode(dump);
    dump = null;
    return bytes;
  }

  // game/browser/worker.py reads what this sends. An empty question asks for a fresh Python.
  function serve(seat, port) {
    const fresh = module.HEAPU8.slice(0, module._sbrk(0));
    const stack = module._emscripten_stack_get_current();
    const decoder = new TextDecoder();

    function reset() {
      module.HEAPU8.set(fresh);
      module.HEAPU8.fill(0, fresh.length);
      module.__emscripten_stack_restore(stack);
      module.FS.streams.length = 0;
      [signal, stoppedFor] = [0, ""];
    }

    port.onmessage = ({ data }) => {
      if (!data) return reset();
      [deadline, signalled] = [performance.now() + turnMs, false];
      let bytes;
      try {
        bytes = answer(seat, data);
      } catch {
        bytes = whereItStopped();
      }
      if (full) port.postMessage("full");
      if (bytes.length < SHORT_ANSWER) port.postMessage(`=${decoder.decode(bytes)}`);
      else port.postMessage(bytes.buffer, [bytes.buffer]);
    };
    port.postMessage("ready");
  }

  capMemory();
  guardImports();
  self.onmessage = ({ data, ports: [port] }) => {
    self.onmessage = null;
    start(data).then(
      (seat) => serve(seat, port),
      (error) => (console.error(error), port.postMessage("died")),
    );
  };
}
