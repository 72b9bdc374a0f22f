"""Scripts that count things in the page, for tests and benchmarks. Add each before the page loads."""

from typing import NamedTuple

from tools.driver import Tab

FRAMES = """
window.frames_ = [];  // For each frame that a script asked for: [its time, ms of script, bridge calls].
window.timeScale = 1;
window.skipMs = window.calls = 0;
const request = requestAnimationFrame;
let scaled = 0, last = 0;
window.requestAnimationFrame = (callback) => request((now) => {
  if (now !== last) frames_.push([now, 0, 0]);
  scaled += (now - last) * timeScale + skipMs;
  skipMs = calls = 0;
  last = now;
  const began = performance.now();
  callback(scaled);
  queueMicrotask(() => {  // This runs after the microtask in which the painter draws.
    frames_.at(-1)[1] += performance.now() - began;
    frames_.at(-1)[2] += calls;
  });
});
"""

# Frames still come, but their clock moves only through `letPass`, so a slow machine plays the same game.
HELD_CLOCK = """
(() => {
  const frame = window.requestAnimationFrame.bind(window);
  let time = 1000;
  window.framesDrawn = 0;
  window.requestAnimationFrame = (draw) => frame(() => { window.framesDrawn++; draw(time); });
  window.letPass = async (ms) => {
    await new Promise(frame);
    for (; ms > 0; ms -= 200) { time += Math.min(ms, 200); await new Promise(frame); }
    await new Promise(frame);
  };
})()
"""

BRIDGE_CALLS = """
for (const { prototype } of [CanvasRenderingContext2D, Node, Element, DOMTokenList, CSSStyleDeclaration])
  for (const [name, was] of Object.entries(Object.getOwnPropertyDescriptors(prototype)))
    for (const part of ["value", "get", "set"]) {
      const inner = was[part];
      if (typeof inner !== "function" || name === "constructor") continue;
      was[part] = function (...args) { calls++; return inner.apply(this, args); };
      Object.defineProperty(prototype, name, was);
    }
window.Path2D = new Proxy(Path2D, { construct: (kind, args) => (calls++, new kind(...args)) });
"""

# A toast or a delayed save holds a function and some nodes until its timer runs out.
TIMERS = """
(() => {
  const [set, clear] = [setTimeout, clearTimeout];
  window.timers = new Set();
  window.setTimeout = (action, ms, ...rest) => {
    const id = set(() => (timers.delete(id), action(...rest)), ms);
    timers.add(id);
    return id;
  };
  window.clearTimeout = (id) => (timers.delete(id), clear(id));
})()
"""

LONG_TASKS = """
window.longTasks = [];
new PerformanceObserver((list) => longTasks.push(...list.getEntries().map((task) => task.duration)))
  .observe({ type: "longtask" });
"""

# Empties each cache that has a small size limit, so that its growth is not mistaken for a leak.
_EMPTY_CACHES = """
import functools, gc
from game.browser import canvas
def empty_caches():
    gc.unfreeze()
    for found in gc.get_objects():
        if type(found) is functools._lru_cache_wrapper and 0 < (found.cache_info().maxsize or 0) <= 4096:
            found.cache_clear()
        elif type(found) is canvas.Canvas and found._painter:
            if len(found._painter.draw_list.sprites) <= 2 * canvas.MOST_SPRITES:
                found._invalidate()
empty_caches()
"""
_PYTHON_CENSUS = """
import gc
from game.browser.scope import Scope
def count():
    gc.collect()
    found = gc.get_objects()
    return [len(found), sum(len(gc.get_referents(one)) for one in found), Scope.live_proxies]
count()
"""
_NEXT_FRAME = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"


class Census(NamedTuple):
    python_objects: int
    python_references: int
    """The garbage collector does not track strings or numbers, so a growing list of them shows only here."""
    python_proxies: int
    """Python functions that JavaScript holds."""
    js_proxies: int
    """JavaScript values that Python holds."""
    listeners: int
    nodes: int
    js_heap_kb: int
    wasm_heap_kb: int


SLACK = Census(400, 2000, 0, 20, 0, 60, 1500, 0)
"""How much each count may grow without being a leak, because two games differ in their news and logs."""


def census(tab: Tab) -> Census:
    """Counts what is in memory, after emptying the small caches and running both garbage collectors."""
    tab.python(_EMPTY_CACHES)
    tab.page.evaluate(_NEXT_FRAME)
    objects, references, proxies = tab.python(_PYTHON_CENSUS)
    session = tab.page.context.new_cdp_session(tab.page)
    for _ in range(2):
        session.send("HeapProfiler.collectGarbage")
    dom = session.send("Memory.getDOMCounters")
    js_heap = session.send("Runtime.getHeapUsage")["usedSize"]
    session.detach()
    held, wasm = tab.page.evaluate("[pyodide._module._hiwire_num_refs(), pyodide._module.HEAP8.length]")
    listeners, nodes = dom["jsEventListeners"], dom["nodes"]
    return Census(objects, references, proxies, held, listeners, nodes, js_heap // 1024, wasm // 1024)


def grown(before: Census, after: Census) -> dict[str, int]:
    """Returns the counts that rose by more than SLACK allows, and by how much they rose."""
    counts = zip(Census._fields, before, after, SLACK, strict=True)
    return {name: now - was for name, was, now, allowed in counts if now > was + allowed}


def frames_during(tab: Tab, ms: int) -> list[tuple[float, float]]:
    tab.page.evaluate("frames_.length = 0")
    tab.page.wait_for_timeout(ms)
    return [(time, script) for time, script, _ in tab.page.evaluate("frames_")]
