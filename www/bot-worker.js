// The Bot Lab's worker: starts a second Python from the bytes it is sent, and hands each request to
// game/lab/worker.py. It has no origin and so can import nothing: the page joins Pyodide's two scripts
// and this one into one data: address. tools/site/worker.py fills in the settings.
{
  const { loadPyodide, lock, memoryBytes, turnMs } = SETTINGS;
  const [NO_TIME, NO_MEMORY] = [2, 15]; // SIGINT and SIGTERM, which game/lab/worker.py handles.
  const TP_ITERNEXT = 112; // Where a PyTypeObject holds that function, in bytes.
  const HOME = "runtime:/";
  let full = false;
  let exhausted = false;
  let deadline = Infinity;
  let signal = 0;

  // Memory grows a fifth at a time, so the signal comes while there is still room to note the bot's line.
  function capMemory() {
    const { grow } = WebAssembly.Memory.prototype;
    WebAssembly.Memory.prototype.grow = function (pages) {
      const share = (this.buffer.byteLength + pages * 65536) / memoryBytes;
      full ||= share > 0.5;
      signal = share > 0.8 && share <= 1 && !exhausted ? NO_MEMORY : 0;
      exhausted ||= share > 0.8;
      if (share > 1) throw new RangeError(); // Python raises MemoryError, and needs no signal on top.
      return grow.call(this, pages);
    };
  }

  // Files are kept outside that memory, so none may grow.
  function fillDisk({ FS, ERRNO_CODES }) {
    const refuse = () => {
      throw new FS.ErrnoError(ERRNO_CODES.EROFS);
    };
    Object.assign(FS.filesystems.MEMFS, { createNode: refuse, expandFileStorage: refuse, resizeFileStorage: refuse });
  }

  // Python keeps looking in here for a signal. The page can share no memory with it, so the worker sends its own.
  const alarm = {
    get 0() {
      if (performance.now() > deadline) [signal, deadline] = [NO_TIME, Infinity];
      return signal;
    },
    set 0(cleared) {
      signal = cleared;
    },
  };

  // A loop in C, such as max(range(10**12)), looks for no signal, and Safari cannot end a worker that never
  // leaves WebAssembly. So each iterator that can feed such a loop without end is made to look.
  function makeHeedSignals(module, type) {
    const slot = (type + TP_ITERNEXT) / 4;
    const next = module.wasmTable.get(module.HEAPU32[slot]);
    let items = 0;
    const heeding = (iterator) => (++items % 1024 === 0 && module.__PyErr_CheckSignals() ? 0 : next(iterator));
    module.HEAPU32[slot] = module.addFunction(heeding, "ii");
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
    const paths = archives.map((bytes, index) => {
      python.FS.writeFile(`/lib/${index}.zip`, new Uint8Array(bytes), { canOwn: true });
      return `/lib/${index}.zip`;
    });
    fillDisk(python);
    python.setInterruptBuffer(alarm);
    const worker = python.runPython(`
import sys
sys.path += ${JSON.stringify(paths)}
from game.core import catalogue
for path in sys.path[-${paths.length - 1}:]:
    catalogue.add_archive(path)
from game.lab.worker import Worker
Worker()`);
    for (const type of worker.endless_types()) makeHeedSignals(python._module, type);
    return worker;
  }

  // game/browser/worker.py lists the signals. An answer is bytes.
  function serve(answer, port) {
    const beat = (number) => {
      deadline = performance.now() + turnMs;
      postMessage(Number(number));
    };
    console.error = console.warn = () => {}; // A dying interpreter is the page's to report.
    port.onmessage = ({ data }) => {
      deadline = Infinity;
      try {
        const { buffer } = new TextEncoder().encode(answer(data, beat));
        if (full) port.postMessage("full");
        port.postMessage(buffer, [buffer]);
      } catch {
        port.postMessage(exhausted ? "exhausted" : "died");
      }
    };
    port.postMessage("ready");
  }

  capMemory();
  self.onmessage = ({ data, ports: [port] }) => {
    self.onmessage = null;
    start(data).then(
      (answer) => serve(answer, port),
      (error) => (console.error(error), port.postMessage("died")),
    );
  };
}
