// Adds the templates and style sheets that are not in index.html. tools/site/packing.py makes the files that hold them.
globalThis.threeFrontsScreens = (() => {
  "use strict";
  const wholeSheets = new Set();
  const wholeTemplates = new Set();
  const sheets = new Map();

  function addTemplates(templates) {
    for (const [id, html] of Object.entries(templates)) {
      if (wholeTemplates.has(id)) continue;
      document.getElementById(id)?.remove();
      document.head.insertAdjacentHTML("beforeend", html);
      threeFrontsTemplates.adopt(document.head.lastElementChild);
    }
  }

  // The sheets apply in the order of their names, whatever the order in which they arrived.
  function addSheets(texts) {
    for (const [name, text] of Object.entries(texts)) {
      if (wholeSheets.has(name)) continue;
      if (!sheets.has(name)) sheets.set(name, new CSSStyleSheet());
      sheets.get(name).replaceSync(text);
    }
    document.adoptedStyleSheets = [...sheets.keys()].sort().map((name) => sheets.get(name));
  }

  return {
    // A first screen comes with only the elements and rules that its first paint needs.
    addFirst(file) {
      addTemplates(file.templates);
      addSheets(file.sheets);
    },
    addPart(json) {
      const file = JSON.parse(json);
      addTemplates(file.templates);
      addSheets(file.sheets);
      for (const name of Object.keys(file.sheets)) wholeSheets.add(name);
      for (const id of Object.keys(file.templates)) wholeTemplates.add(id);
    },
    // Gives a first screen the hidden parts that it came without.
    complete(root, template) {
      const parts = template.content.querySelectorAll("[data-later]");
      root.querySelectorAll("[data-later]").forEach((part, at) => part.replaceWith(document.importNode(parts[at], true)));
    },
  };
})();
