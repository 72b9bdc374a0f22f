// What walk.py asks of the page. It runs before the page's own scripts, so that it sees what canvases write.
globalThis.wording = (() => {
  const SLACK = 2;
  const LABELS = ["aria-label", "aria-valuetext", "aria-description", "title", "placeholder", "alt", "label"];
  // A person's own text has no longest form, and the replay's line repeats what the screen above it says.
  const MAY_END_IN_DOTS = ".timeline-title, bdi, [dir=auto]";
  const painted = new Set();
  const paintedPastTheEdge = new Set();

  for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
    const { fillText } = prototype;
    prototype.fillText = function (text, x, y, ...rest) {
      painted.add(text);
      const { actualBoundingBoxLeft: left, actualBoundingBoxRight: right } = this.measureText(text);
      const [from, to] = [x - left, x + right].map((edge) => this.getTransform().transformPoint({ x: edge, y }).x);
      // The World Tour's map is larger than its canvas, so only a text that stands on the canvas counts.
      const middle = (from + to) / 2;
      const cut = middle > 0 && middle < this.canvas.width && (from < -SLACK || to > this.canvas.width + SLACK);
      if (cut && !rest.length && /\p{L}{2}/u.test(text)) paintedPastTheEdge.add(text);
      return fillText.call(this, text, x, y, ...rest);
    };
  }

  const named = (node) => [node.localName, ...[...node.classList].slice(0, 2)].join(".");
  const describe = (node, text = node.textContent) => `${named(node.parentElement)} > ${named(node)} “${text.trim().replace(/\s+/g, " ").slice(0, 40)}”`;
  const top = () => [...document.querySelectorAll(":modal")].at(-1) ?? document.body;
  const isShown = (node) => node.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  const ownTexts = (node) => [...node.childNodes].filter((child) => child.nodeType === Node.TEXT_NODE && child.data.trim());
  const around = (node) => (node && node !== document.body ? [node, ...(node.matches(":modal") ? [] : around(node.parentElement))] : []);

  // Hidden text counts too: it may be shown later.
  function texts() {
    const found = [["the title", document.title], ...[...painted].map((text) => ["a canvas", text])];
    for (const node of document.querySelectorAll("body *:not(script, mpy-config, noscript, script-py, textarea, code, code *, pre, pre *)")) {
      const where = `${named(node.parentElement)} > ${named(node)}`;
      for (const name of LABELS) if (node.hasAttribute(name)) found.push([`${where}[${name}]`, node.getAttribute(name)]);
      if (node.closest("[translate]")?.translate === false) continue;
      found.push(...ownTexts(node).map((text) => [where, text.data]));
      for (const side of isShown(node) ? ["::before", "::after"] : []) {
        const quoted = getComputedStyle(node, side).content.match(/^"(.*?)"/);
        if (quoted) found.push([where + side, quoted[1]]);
      }
    }
    painted.clear();
    return found;
  }

  function lines() {
    const seen = (node) => isShown(node) && !node.closest(".visually-hidden, [inert], svg, textarea, select") && !isClear(getComputedStyle(node).color);
    return [...top().querySelectorAll("*")].filter((node) => ownTexts(node).length && seen(node)).flatMap((node) => {
      const size = parseFloat(getComputedStyle(node).fontSize);
      return ownTexts(node).flatMap((text) => {
        const range = new Range();
        range.setStart(text, text.data.search(/\S/));
        range.setEnd(text, text.data.trimEnd().length);
        // The letters themselves, without the room above and below them.
        const ink = ({ left, right, top, bottom }) => ({ node, left, right, top: (top + bottom) / 2 - size * 0.35, bottom: (top + bottom) / 2 + size * 0.35 });
        return [...range.getClientRects()].filter((box) => box.width > SLACK && size).map(ink);
      });
    });
  }

  const isClear = (colour) => /^rgba\(.*, 0\)$/.test(colour);
  const scrolls = (overflow) => overflow === "auto" || overflow === "scroll";

  // Also cuts the line down to what shows of it.
  function cutBy(line) {
    const free = { x: false, y: false };
    const whole = { ...line };
    for (const box of around(line.node)) {
      const style = getComputedStyle(box);
      if (box.matches(MAY_END_IN_DOTS)) line.right = whole.right = Math.min(whole.right, box.getBoundingClientRect().right);
      if (style.display === "inline" || style.display === "contents") continue;
      const edges = box.getBoundingClientRect();
      if (edges.width <= 1 && style.overflowX === "hidden") return void (line.right = line.left); // Hidden from the eye on purpose.
      const framed = box.matches("button, a, label, th, td, header") || parseFloat(style.borderRightWidth) * parseFloat(style.borderLeftWidth);
      for (const [axis, overflow, start, end] of [["x", style.overflowX, "left", "right"], ["y", style.overflowY, "top", "bottom"]]) {
        const past = !free[axis] && (whole[start] < edges[start] - SLACK || whole[end] > edges[end] + SLACK);
        // A list or a table may scroll sideways, but not a whole screen or dialog.
        const mayScroll = scrolls(overflow) && !(axis === "x" && box.matches("#screen, #screen > *, #screen > * > section, dialog, .dialog-body"));
        if (past && !mayScroll && (overflow !== "visible" || framed)) return box;
        free[axis] ||= mayScroll;
        if (overflow !== "visible" && !box.matches("#screen")) {
          line[start] = Math.max(line[start], edges[start]);
          line[end] = Math.min(line[end], edges[end]);
        }
      }
      if (style.position === "fixed") break;
      if (style.position === "absolute" && box.matches("button *")) return; // A badge may hang over its button.
    }
    if (!free.x && (whole.left < -SLACK || whole.right > innerWidth + SLACK)) return document.body;
  }

  // What lies in another layer, such as a sheet or a sticky bar, covers the rest on purpose.
  const layerOf = (node) => around(node).find((box) => box.matches("dialog, #screen, .w-toast") || ["fixed", "sticky"].includes(getComputedStyle(box).position));

  function overlaps(boxes) {
    const shared = (a, b, start, end) => Math.min(a[end], b[end]) - Math.max(a[start], b[start]) > SLACK;
    const meet = (a, b) => shared(a, b, "left", "right") && shared(a, b, "top", "bottom") && !a.node.contains(b.node) && !b.node.contains(a.node);
    return boxes.flatMap((a, at) => boxes.slice(at + 1).filter((b) => meet(a, b) && layerOf(a.node) === layerOf(b.node)).map((b) => [a.node, b.node]));
  }

  // Where the browser has a dictionary, a word may break at a hyphen.
  function brokenWords(node) {
    if (getComputedStyle(node).hyphens === "auto" || node.closest(MAY_END_IN_DOTS)) return [];
    const isBroken = (text, { index, 0: word }) => {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      return new Set([...range.getClientRects()].filter((box) => box.width).map((box) => Math.round(box.top / 8))).size > 1;
    };
    const words = ownTexts(node).flatMap((text) => [...text.data.matchAll(/\p{sc=Latin}{4,}/gu)].filter((word) => isBroken(text, word)));
    return words.map(([word]) => `${describe(node, word)} breaks in mid-word`);
  }

  function tooLongForItsField(field) {
    const style = getComputedStyle(field);
    const ruler = new OffscreenCanvas(1, 1).getContext("2d");
    ruler.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    const text = field.matches("select") ? field.selectedOptions[0]?.text : !field.value && field.placeholder;
    const room = field.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight) - 16 * field.matches("select");
    return text && ruler.measureText(text).width > room + SLACK ? [`${describe(field, text)} is cut off`] : [];
  }

  function layout() {
    const all = lines();
    const cut = all.flatMap((line) => [cutBy(line)].filter(Boolean).map((box) => `${describe(line.node)} runs out of ${named(box)}`));
    const menus = [...top().querySelectorAll(".language")].filter((menu) => isShown(menu) && !menu.closest("[inert]"));
    const boxOf = (node) => ({ node, ...node.getBoundingClientRect().toJSON() });
    const controls = [...top().querySelectorAll("a, button")].filter((node) => isShown(node) && !node.closest("[inert]")).map(boxOf);
    controls.forEach(cutBy);
    const isOpaque = ({ node }) => /^rgb\(|, 0\.[89]\d*\)$/.test(getComputedStyle(node).backgroundColor);
    const covered = [
      ...menus.flatMap((menu) => controls.flatMap((control) => overlaps([boxOf(menu), control]))),
      ...controls.filter(isOpaque).flatMap((control) => all.flatMap((line) => overlaps([control, line]))),
    ];
    const found = [
      ...cut,
      ...[...new Set(all.filter((line) => line.right > line.left).map((line) => line.node))].flatMap(brokenWords),
      ...[...overlaps([...menus.map(boxOf), ...all]), ...covered].map(([a, b]) => `${describe(a)} overlaps ${describe(b)}`),
      ...[...top().querySelectorAll("select, input[placeholder]")].filter(isShown).flatMap(tooLongForItsField),
      ...[...paintedPastTheEdge].map((text) => `“${text}” runs off its canvas`),
      ...(menus.length === 1 || top() !== document.body ? [] : [`${menus.length} Language menus show`]),
      ...menus.filter((menu) => menu.getBoundingClientRect().right > innerWidth + SLACK).map(() => "The Language menu is off the screen"),
    ];
    paintedPastTheEdge.clear();
    return found;
  }

  async function settled() {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    for (const animation of document.getAnimations()) if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
  }

  async function find(selector, patience) {
    for (const until = performance.now() + patience; performance.now() < until; await new Promise(requestAnimationFrame)) {
      const node = [...top().querySelectorAll(selector)].find((one) => one.checkVisibility() && !one.disabled && !one.closest("[inert]"));
      if (node && document.documentElement.dataset.ready) return node;
    }
    throw new Error(`nothing shows that matches ${selector}`);
  }

  // Waits until each selector matches something that shows. A dialog may open only once its code has been downloaded.
  async function arrived(selectors, patience) {
    const shows = (selector) => [top(), ...top().querySelectorAll(selector)].some((node) => node.matches(selector) && node.checkVisibility());
    for (const until = performance.now() + patience; !selectors.every(shows) && performance.now() < until; ) await new Promise(requestAnimationFrame);
    await settled();
  }

  // `Scope.work` posts a 0 for each slice of a computation.
  let slices = 0;
  const { postMessage } = MessagePort.prototype;
  MessagePort.prototype.postMessage = function (...message) {
    slices += message[0] === 0;
    return postMessage.apply(this, message);
  };

  // A line for the address, and for each visible element with its states, its value, its scrolling and its words.
  function state() {
    const STATES = /^(data-(do|arg|says|tone|outcome)|aria-(pressed|current|selected|expanded|disabled|sort|label)|disabled|open|href)$/;
    const shown = [...document.querySelectorAll("#screen, :is(#screen, #timeline, #shell dialog) *:not(.cm-editor *, .language *)")].filter((node) => node.checkVisibility());
    const line = (node) => [
      named(node),
      ...[...node.attributes].filter(({ name }) => STATES.test(name)).map(({ name, value }) => `${name}=${value}`).sort(),
      node.matches("input, select, textarea") ? `${node.value} ${node.checked}` : ownTexts(node).map((text) => text.data.trim()).join(" "),
      node.scrollTop ? `scrolled to ${Math.round(node.scrollTop)}` : "",
    ];
    return [location.hash, ...shown.map((node) => line(node).join(" ").trim())];
  }

  // Returns the state once nothing is being computed and `isDone` accepts it, or else when patience runs out.
  async function atRest(isDone, patience) {
    for (const until = performance.now() + patience; ; ) {
      const [slicesBefore, before] = [slices, state().join()];
      await settled();
      const now = state();
      const idle = slices === slicesBefore && document.documentElement.dataset.ready && !document.querySelector("#screen [aria-busy=true]");
      if ((idle && now.join() === before && isDone(now)) || performance.now() > until) return now;
    }
  }

  // Opens the Language menu, which pauses a game. Returns the state, or null if a dialog covers the menu.
  async function openMenu(patience) {
    const menu = languageMenu();
    menu?.dispatchEvent(new MouseEvent("mousedown", { bubbles: true }));
    const atLast = menu && (await atRest(() => true, patience));
    return languageMenu() ? atLast : null;
  }

  const languageMenu = () => [...top().querySelectorAll(".language > select")].find((menu) => menu.checkVisibility() && !menu.closest("[inert]"));

  async function chooseLanguageAgain(expected, patience) {
    const changed = new Promise((resolve) => addEventListener("three-fronts:language", resolve, { once: true }));
    languageMenu().dispatchEvent(new Event("change", { bubbles: true }));
    await changed;
    return atRest((now) => now.join() === expected.join(), patience);
  }

  return { top, around, named, describe, isShown, ownTexts, texts, layout, settled, find, arrived, openMenu, chooseLanguageAgain };
})();
