// What phone.py asks of the page. It builds on wording.js.
globalThis.phone = (() => {
  const SLACK = 2;
  const CONTROL = "a[href], button, input, select, textarea, summary, label, canvas, [tabindex], [contenteditable], [data-do]";
  const WHOLE_SCREEN = "html, body, #screen, #screen > :not(dialog)";
  const NOT_RUNNING_TEXT = `button, a:not(p a), label, select, textarea, summary, h1, h2, h3, h4, th, pre, svg, .cm-editor,
    .visually-hidden, [inert], [role=log], [data-list]`;
  const LONGEST_LABEL = 7;
  const EVERYTHING_IS_HIT = new CSSStyleSheet();
  EVERYTHING_IS_HIT.replaceSync("* { pointer-events: auto !important; }");

  // A hidden dialog or a radio button behind its label does not count as a match.
  const firstShown = (selector) => [...wording.top().querySelectorAll(selector), ...[wording.top()].filter((box) => box.matches(selector))]
    .find((node) => wording.isShown(node) && !node.closest(".visually-hidden") && node.getBoundingClientRect().height > 1);

  // The part of the window that the boxes around the node leave open.
  function opening(node) {
    const open = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
    for (const box of wording.around(node)) {
      const style = getComputedStyle(box);
      if (box !== node && style.overflow !== "visible" && style.display !== "contents") {
        const edges = box.getBoundingClientRect();
        for (const side of ["left", "top"]) open[side] = Math.max(open[side], edges[side]);
        for (const side of ["right", "bottom"]) open[side] = Math.min(open[side], edges[side]);
      }
      if (style.position === "fixed") break;
    }
    return open;
  }

  function isOpaque(node) {
    const { backgroundColor, backgroundImage } = getComputedStyle(node);
    const alpha = backgroundColor.match(/^rgba\(.*, ([\d.]+)\)$|\/ ([\d.]+)\)$/);
    return wording.isShown(node) && (!alpha || (alpha[1] ?? alpha[2]) >= 0.5 || backgroundImage !== "none");
  }

  // What is painted over the node's middle, or near the middle of one of its sides. Things may lie on a canvas.
  function coverOf(node, { left, top, width, height }) {
    const points = node.matches("canvas") ? [] : [[0.5, 0.5], [0.5, 0.15], [0.5, 0.85], [0.15, 0.5], [0.85, 0.5]];
    document.adoptedStyleSheets.push(EVERYTHING_IS_HIT);
    const above = points.flatMap(([x, y]) => {
      const stack = document.elementsFromPoint(left + x * width, top + y * height);
      return stack.slice(0, Math.max(0, stack.indexOf(node)));
    });
    document.adoptedStyleSheets.pop();
    return above.find((other) => !node.contains(other) && !other.contains(node) && isOpaque(other));
  }

  function hidden(node) {
    const box = node.getBoundingClientRect();
    const open = opening(node);
    const past = { above: open.top - box.top, below: box.bottom - open.bottom, "left of": open.left - box.left, "right of": box.right - open.right };
    const [side, distance] = Object.entries(past).find(([, pixels]) => pixels > SLACK) ?? [];
    if (side) return `reaches ${Math.round(distance)} px ${side} what is in view`;
    const cover = coverOf(node, box);
    return cover && `is covered by ${wording.named(cover)}`;
  }

  function unpressable(node) {
    if (!node.matches(CONTROL)) return "is not a control";
    if (node.matches(":disabled, [aria-disabled=true]") || node.closest("[inert]")) return "is disabled";
    const { left, top, width, height } = node.getClientRects()[0];
    const hit = document.elementFromPoint(left + width / 2, top + height / 2);
    const isReached = node.contains(hit) || node.matches("canvas") || [...(node.labels ?? [])].some((label) => label.contains(hit));
    return !isReached && `is covered by ${hit && wording.named(hit)}`;
  }

  function faultOf(role, selector, alsoWrong) {
    if (!selector) return [];
    const node = firstShown(selector);
    const wrong = !node ? "is not displayed" : node.matches(WHOLE_SCREEN) ? "is the whole screen" : hidden(node) || alsoWrong(node);
    return wrong ? [`${role} (${selector}) ${wrong}`] : [];
  }

  // The page may still be computing or scrolling, so it is given some time.
  async function outOfView(changed, nextPress, patience) {
    for (const until = performance.now() + patience; ; await wording.settled()) {
      const found = [...faultOf("what changed", changed, () => false), ...faultOf("the next press", nextPress, unpressable)];
      if (!found.length || performance.now() > until) return found;
    }
  }

  // A table, code or a row of tabs may scroll inside its own box.
  function sideways() {
    const boxes = [document.documentElement, ...document.querySelectorAll("#screen, #screen > *, #screen > * > section, #notices, dialog[open], .dialog-body")];
    const scrolls = (box) => box === document.documentElement || /auto|scroll/.test(getComputedStyle(box).overflowX);
    return boxes.filter((box) => scrolls(box) && box.scrollWidth > box.clientWidth + SLACK).map((box) => `${wording.named(box)} scrolls sideways`);
  }

  // The number of words in each block of running text, whether or not one has to scroll to it.
  function runningText() {
    const blocks = new Map();
    for (const node of wording.top().querySelectorAll("*")) {
      if (!wording.ownTexts(node).length || !wording.isShown(node) || node.closest(NOT_RUNNING_TEXT)) continue;
      if (node.matches("details:not([open])")) continue;
      const block = wording.around(node).find((box) => !/^(inline|contents)$/.test(getComputedStyle(box).display));
      blocks.set(block, [blocks.get(block) ?? "", ...wording.ownTexts(node).map((text) => text.data)].join(" "));
    }
    const counted = [...blocks.values()].map((text) => [text.trim().replace(/\s+/g, " "), text.split(/\s+/).filter((word) => /\p{L}/u.test(word)).length]);
    return counted.filter(([text, words]) => words > LONGEST_LABEL || /\p{L}.*[.!?]( |$)/u.test(text));
  }

  return { outOfView, sideways, runningText };
})();
