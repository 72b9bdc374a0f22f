// Translates the page's templates and its header, and keeps what was typed and how far it was scrolled when a screen is rebuilt in a new language.
// A translation only ever becomes text nodes between the template's own elements: see tools/site/locales.py.
globalThis.threeFrontsTemplates = (() => {
  "use strict";
  const MENUS = ".language > select";
  const FIELDS = `input:not([type=file], [readonly]), select:not(${MENUS}), textarea:not([readonly]), details`;
  const TRANSLATED = "[data-t], [data-country]";
  const undo = [];
  const WAIT_FOR_CONTENT_MS = 3000;
  let language = null;
  let typed = new Map();
  let scrolled = [];

  // Returns the matches among these templates and inside them, however deeply they are nested.
  function inTemplates(selector, templates = [...document.querySelectorAll("template")]) {
    const inside = ({ content }) => [
      ...content.querySelectorAll(selector),
      ...[...content.querySelectorAll("template")].flatMap(inside),
    ];
    return [...templates.filter((one) => one.matches(selector)), ...templates.flatMap(inside)];
  }

  // Replaces an element's content. Each part is a text, or [the index of a child, the parts to put inside it].
  function fill(element, parts) {
    const [nodes, children] = [[...element.childNodes], [...element.children]];
    undo.push(() => element.replaceChildren(...nodes));
    const child = ([number, inner]) => (inner && fill(children[number], inner), children[number]);
    element.replaceChildren(...parts.map((part) => (typeof part === "string" ? part : child(part))));
  }

  // Without `elements`, this puts the templates back into English.
  function translate(elements, tag) {
    while (undo.length) undo.pop()();
    language = elements && { elements, tag };
    if (language) translateEach([...inTemplates(TRANSLATED), ...document.querySelectorAll("#header [data-t]")]);
  }

  // Puts a template that has just arrived into the language in use.
  function adopt(template) {
    if (!language) return;
    translateEach(inTemplates(TRANSLATED, [template]));
    chooseInMenus(language.tag);
  }

  function translateEach(found) {
    const { elements, tag } = language;
    for (const element of found.filter((one) => one.dataset.country)) {
      language.countries ??= new Intl.DisplayNames(tag, { type: "region" });
      fill(element, [language.countries.of(element.dataset.country)]);
    }
    for (const element of found.filter((one) => one.dataset.t)) {
      const [parts, attributes = {}] = elements[element.dataset.t];
      if (parts) fill(element, parts);
      for (const [name, text] of Object.entries(attributes)) {
        const english = element.getAttribute(name);
        undo.push(() => element.setAttribute(name, english));
        element.setAttribute(name, text);
      }
    }
  }

  function chooseInMenus(tag) {
    for (const option of inTemplates(`${MENUS} option`)) option.defaultSelected = option.value === tag;
    for (const menu of document.querySelectorAll(MENUS)) menu.value = tag;
  }

  const nameInMenus = (tag) => document.querySelector(`${MENUS} [value="${tag}"]`).textContent;

  // Returns [key, field] pairs. The key is the field's type, its name, and its place among those that share both.
  function fields() {
    const groups = new Map();
    for (const field of document.querySelectorAll(`:is(#screen, #timeline, #shell dialog) :is(${FIELDS})`)) {
      const kind = `${field.type ?? field.localName} ${field.name}`;
      groups.set(kind, [...(groups.get(kind) ?? []), field]);
    }
    return [...groups].flatMap(([kind, group]) => group.map((field, at) => [`${kind} ${at}/${group.length}`, field]));
  }

  const stateOf = (field) => (field.matches("details") ? "open" : field.matches("[type=checkbox], [type=radio]") ? "checked" : "value");

  const pathTo = (node) => (node.id === "screen" ? "#screen" : `${pathTo(node.parentElement)} > :nth-child(${[...node.parentElement.children].indexOf(node) + 1})`);

  // A screen may fill in over several frames, so this tries until each box is back or the player does something.
  function restoreScrolling(until) {
    const isFilling = document.querySelector("#screen [aria-busy=true]");
    scrolled = scrolled.filter(([path, left, top]) => {
      const box = document.querySelector(path);
      box?.scrollTo({ left, top, behavior: "instant" });
      return isFilling || !box || Math.abs(box.scrollLeft - left) + Math.abs(box.scrollTop - top) > 1;
    });
    if (scrolled.length && performance.now() < until) requestAnimationFrame(() => restoreScrolling(until));
  }
  for (const type of ["pointerdown", "click", "wheel", "keydown", "input", "hashchange"]) {
    addEventListener(type, (event) => (event.isTrusted || type === "click") && !event.target.matches?.(MENUS) && (scrolled = []), { capture: true, passive: true });
  }

  function noteFields() {
    const boxes = [...document.querySelectorAll("#screen, #screen *")].filter((box) => box.scrollTop || box.scrollLeft);
    scrolled = boxes.map((box) => [pathTo(box), box.scrollLeft, box.scrollTop]);
    typed = new Map(fields().filter(([, field]) => !field.closest("[hidden], dialog:not([open])")).map(([key, field]) => [key, field[stateOf(field)]]));
  }

  // Before the screen's Python has run, named fields are just filled in, and Python reads them when it starts.
  // Once it is `listening`, each changed field also sends its events.
  function restoreFields(listening) {
    for (const [key, field] of fields()) {
      const state = stateOf(field);
      if (!typed.has(key) || typed.get(key) === field[state] || !(listening || field.name)) continue;
      field[state] = typed.get(key);
      if (!listening || state === "open" || (field.type === "radio" && !field.checked)) continue;
      for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
    }
    if (listening) restoreScrolling(performance.now() + WAIT_FOR_CONTENT_MS);
  }

  return { translate, adopt, chooseInMenus, nameInMenus, noteFields, restoreFields };
})();
