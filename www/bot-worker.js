// The Bot Lab's worker. It starts a second Python from the bytes that the page sends, and passes each request
// to game/lab/worker.py. The worker has no origin and so cannot import scripts: the page joins Pyodide's two
// scripts and this one into one data: address. tools/site/worker.py fills in the settings and adds
// `applyBotLimits`, from tools/patches/.
{
  const { loadPyodide, lock, memoryBytes, turnMs } = SETTINGS;
  const [NO_TIME, NO_MEMORY] = [2, 15]; // SIGINT and SIGTERM, which game/lab/worker.py handles.
  const HOME = "runtime:/";
  let full = false;
  let exhausted = false;
  let deadline = Infinity;
  let signal = 0;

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
      if (performance.now() > deadline) [signal, deadline] = [NO_TIME, Infinity];
      return signal;
    },
    set 0(cleared) {
      signal = cleared;
    },
  };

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
    python.setInterruptBuffer(alarm);
    const worker = python.runPython(`
import sys
sys.path += ${JSON.stringify(paths)}
from game.core import catalogue
for path in sys.path[-${paths.length - 1}:]:
    catalogue.add_archive(path)
from game.lab.worker import Worker
Worker()`);
    applyBotLimits(python, worker.endless_types());
    return worker;
  }

  // Answers are sent as bytes, and status words as strings. game/browser/worker.py lists those words.
  function serve(answer, port) {
    const beat = (number) => {
      deadline = performance.now() + turnMs;
      postMessage(Number(number));
    };
    console.error = console.warn = () => {}; // If the interpreter dies, the page reports it.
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
