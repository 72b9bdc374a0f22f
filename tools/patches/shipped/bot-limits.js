// The patch "bot-limits". It uses Emscripten's and CPython's internals, which bot_limits.py checks.
// The build puts it at the top of www/bot-worker.js.
function applyBotLimits(module, endlessTypes) {
  // A loop in C, such as max(range(10**12)), never checks for signals, and Safari cannot end a worker that
  // never leaves WebAssembly. So each iterator type that can feed such a loop gets a `next` that checks.
  for (const type of endlessTypes) {
    const slot = (type + TP_ITERNEXT) / 4;
    const next = module.wasmTable.get(module.HEAPU32[slot]);
    let items = 0;
    const checking = (iterator) => (++items % 1024 === 0 && module.__PyErr_CheckSignals() ? 0 : next(iterator));
    module.HEAPU32[slot] = module.addFunction(checking, "ii");
  }
}
