// The Bot Lab's editor: CodeMirror, set up for Python. tools/site/editor.py bundles it, and
// game/browser/editor.py drives it. It lives in a shadow root, so its styles need no <style> element.
import { acceptCompletion, autocompletion, closeBrackets, closeBracketsKeymap, closeCompletion, selectedCompletion } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyField, historyKeymap, indentLess, indentMore } from "@codemirror/commands";
import { python, pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, HighlightStyle, indentOnInput, indentUnit, syntaxHighlighting, syntaxTree } from "@codemirror/language";
import { EditorState, Prec, StateEffect, StateField } from "@codemirror/state";
import { Decoration, drawSelection, EditorView, highlightActiveLineGutter, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const UNTIL_ANOTHER_KEY_MS = 1e9;
const DEEPEST_HANG = 18;

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: "#ff9ecb" },
  { tag: [tags.number, tags.bool, tags.null], color: "#ffd166" },
  { tag: tags.string, color: "#8fe3b0" },
  { tag: tags.comment, color: "#9db0d0", fontStyle: "italic" },
  { tag: tags.propertyName, color: "#8fd8ff" },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName), tags.className], color: "#c9b8ff" },
]);

const marked = (colour) => ({ background: `${colour}26`, boxShadow: `inset 3px 0 ${colour}` });
const theme = EditorView.theme(
  {
    "&": { height: "100%", maxHeight: "inherit" },
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": { fontFamily: "inherit", lineHeight: "1.55" },
    ".cm-content": { padding: "8px 0" },
    ".cm-line": { padding: "0 8px 0 calc(8px + var(--hang))", textIndent: "calc(-1 * var(--hang))" },
    ".cm-gutters": { border: "0", background: "#0a1324", color: "#8a9dc0" },
    ".cm-lineNumbers .cm-gutterElement": { minWidth: "2.2em" },
    ".cm-activeLineGutter": { background: "none", color: "#fff" },
    ".cm-cursor": { borderLeft: "2px solid #ffd166" },
    "&.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground": { background: "#2c4a80" },
    ".cm-tooltip": { border: "1px solid #45608f", borderRadius: "6px", background: "#16264a" },
    ".cm-tooltip.cm-tooltip-autocomplete > ul": { fontFamily: "inherit", maxWidth: "min(30em, 90vw)" },
    ".cm-tooltip.cm-tooltip-autocomplete > ul > li": { padding: "3px 8px" },
    ".cm-tooltip-autocomplete ul li[aria-selected]": { background: "#2f56a0" },
    ".cm-completionDetail": { marginLeft: "0", fontStyle: "normal", color: "#d3def2" },
    ".cm-tooltip.cm-completionInfo": { maxWidth: "18em", padding: "6px 10px", fontFamily: "system-ui, sans-serif" },
    ".order": marked("#5fe0f5"),
    ".print": marked("#a5b6d4"),
    ".refused": marked("#ffb347"),
    ".failed": { ...marked("#ff6b6b"), textDecoration: "underline wavy #ff6b6b", textUnderlineOffset: "4px" },
    ".odd": { borderRadius: "2px", background: "#8a2f2f", outline: "1px solid #ffb3b3" },
  },
  { dark: true },
);

// The line marks refer to the code that ran, so any edit removes them.
const setMarks = StateEffect.define();
const marks = StateField.define({
  create: () => Decoration.none,
  update: (old, change) => change.effects.find((one) => one.is(setMarks))?.value ?? (change.docChanged ? Decoration.none : old),
  provide: (field) => EditorView.decorations.from(field),
});

// Indentation matters in Python, so the rest of a wrapped line is indented further than its start.
const hangingIndents = EditorView.decorations.compute(["doc"], ({ doc }) => {
  const lines = [];
  let start = 0;
  for (const text of doc.iterLines()) {
    const style = `--hang: ${Math.min(text.search(/\S|$/) + 2, DEEPEST_HANG)}ch`;
    lines.push(Decoration.line({ attributes: { style } }).range(start));
    start += text.length + 1;
  }
  return Decoration.set(lines);
});

// Enter and Tab indent with tabs in a bot that mostly does.
const indentLikeTheRest = indentUnit.compute(["doc"], ({ doc }) => {
  const count = (start) => doc.toString().match(start)?.length ?? 0;
  return count(/^\t/gm) > count(/^ +\S/gm) ? "\t" : "    ";
});

// After a dot, offer the members of `view`, `ball` or `swarm`. For any other variable, offer them all.
function members(names) {
  return (context) => {
    const typed = context.matchBefore(/(?:\b[A-Za-z_]\w*|[\])])\.\w*/);
    if (!typed || /String|Comment/.test(syntaxTree(context.state).resolveInner(context.pos, -1).name)) return null;
    const owner = typed.text.slice(0, typed.text.indexOf("."));
    const imported = [...context.state.doc.toString().matchAll(/^\s*import (.*)/gm)].flatMap((line) => line[1].split(/\W+/));
    if (imported.includes(owner)) return null;
    const options = Object.hasOwn(names, owner) ? names[owner] : names[""];
    return { from: typed.from + owner.length + 1, options, validFor: /^\w*$/ };
  };
}

// Enter after a name that is typed in full starts a new line.
function closeIfTyped(view) {
  const { state } = view;
  const word = state.wordAt(state.selection.main.head);
  if (word && state.sliceDoc(word.from, word.to) === selectedCompletion(state)?.label) closeCompletion(view);
  return false;
}

// When typing replaces colored text, Chromium adds a style attribute, which the security policy forbids.
function typeOver(event, view) {
  const selection = view.root.getSelection?.(); // Only Chromium's shadow roots have getSelection.
  const range = selection?.rangeCount && selection.getRangeAt(0);
  if (event.inputType !== "insertText" || !event.cancelable || !range || range.collapsed) return false;
  let [from, to] = [view.posAtDOM(range.startContainer, range.startOffset), view.posAtDOM(range.endContainer, range.endOffset)];
  // The browser's own Select All reaches only the lines that are drawn.
  const [drawn, { length }] = [view.viewport, view.state.doc];
  const allDrawn = Math.abs(from - drawn.from) <= 1 && Math.abs(to - drawn.to) <= 1;
  if (allDrawn && drawn.to - drawn.from < length) [from, to] = [0, length];
  const insert = view.state.toText(event.data ?? "");
  const typed = () => view.state.update({ changes: { from, to, insert }, selection: { anchor: from + insert.length }, userEvent: "input.type", scrollIntoView: true });
  const handled = view.state.facet(EditorView.inputHandler).some((handler) => handler(view, from, to, insert.toString(), typed));
  if (!handled) view.dispatch(typed());
  return true;
}

// When an unindented block, such as a hint, is pasted at an indented cursor, indent all of its lines.
function indentPasted(text, state) {
  const { from } = state.selection.main;
  const indent = state.sliceDoc(state.doc.lineAt(from).from, from);
  const [first, ...rest] = text.split(/\r?\n/);
  const depths = rest.filter((line) => line.trim()).map((line) => line.search(/\S/));
  const atMargin = /^\S/.test(first) && (first.endsWith(":") ? depths[0] === 4 : depths[0] === 0);
  return atMargin && !indent.trim() ? [first, ...rest.map((line) => line && indent + line)].join("\n") : text;
}

// The editor state of each bot that was open before, keyed by its owner and text, so its cursor and undo come back.
const setAside = new Map();
const withHistory = { history: historyField };

globalThis.threeFrontsEditor = (host, settings, changed, run, refused) => {
  const { label, description, phrases, names, most, owner } = JSON.parse(settings);
  const extensions = [
    [lineNumbers(), highlightActiveLineGutter(), highlightSpecialChars(), drawSelection(), EditorView.lineWrapping],
    [python(), indentLikeTheRest, indentOnInput(), bracketMatching(), closeBrackets(), history(), EditorView.clipboardInputFilter.of(indentPasted)],
    Prec.highest(keymap.of([{ key: "Enter", run: closeIfTyped }])),
    [autocompletion({ icons: false }), pythonLanguage.data.of({ autocomplete: members(names) })],
    [syntaxHighlighting(colours), theme, marks, hangingIndents, EditorState.phrases.of(phrases)],
    keymap.of([
      ...["Mod-Enter", "Ctrl-Enter"].map((key) => ({ key, run: () => (run(), true) })),
      { key: "Tab", run: (view) => acceptCompletion(view) || indentMore(view), shift: indentLess },
      ...closeBracketsKeymap,
      ...defaultKeymap,
      ...historyKeymap,
    ]),
    EditorView.contentAttributes.of({ "aria-label": label, "aria-description": description, tabindex: "0" }),
    // Someone who is tabbing through the page passes through. Tab indents once they type or point.
    EditorView.domEventObservers({
      focus: (_, view) => pointing || view.setTabFocusMode(UNTIL_ANOTHER_KEY_MS),
      pointerdown: (_, view) => ((pointing = true), view.setTabFocusMode(false)),
      // Escape and then Tab must leave the editor, also when that Escape closes the list of completions.
      keydown: (event, view) => void (event.key === "Escape" && view.setTabFocusMode(UNTIL_ANOTHER_KEY_MS)),
      blur: () => (pointing = false),
    }),
    // The page opens a dropped file as a bot of its own.
    EditorView.domEventHandlers({ beforeinput: typeOver, drop: (event) => event.dataTransfer.files.length > 0 }),
    EditorState.transactionFilter.of((change) => (change.newDoc.length > Math.max(most, change.startState.doc.length) ? (refused(), []) : change)),
    EditorView.updateListener.of((update) => update.docChanged && (update.view.setTabFocusMode(false), changed())),
  ];
  let pointing = false;
  const root = host.attachShadow({ mode: "open" });
  const view = new EditorView({ root, parent: root, extensions });
  const line = (number) => view.state.doc.line(Math.min(number, view.state.doc.lines));
  const read = () => view.state.doc.toString();
  const key = (doc) => `${owner}\n${doc}`;
  const putAside = () => read() && setAside.set(key(read()), view.state.toJSON(withHistory));
  return {
    read,
    open(doc) {
      putAside();
      view.setState(setAside.has(key(doc)) ? EditorState.fromJSON(setAside.get(key(doc)), { extensions }, withHistory) : EditorState.create({ doc, extensions }));
    },
    replace: (insert) => view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert }, userEvent: "input.replace" }),
    mark(json) {
      const [lines, spans] = JSON.parse(json);
      const each = lines.map(([number, kind]) => Decoration.line({ class: kind }).range(line(number).from));
      // Python counts an emoji as one character, and JavaScript as two.
      const offsets = [0];
      if (spans.length) for (const character of read()) offsets.push(offsets.at(-1) + character.length);
      for (const [from, to] of spans) if (to < offsets.length) each.push(Decoration.mark({ class: "odd" }).range(offsets[from], offsets[to]));
      view.dispatch({ effects: setMarks.of(Decoration.set(each, true)) });
    },
    show(number, focus) {
      view.dispatch({ selection: { anchor: line(number).to }, scrollIntoView: true });
      if (focus) (pointing = true), view.focus();
    },
    focus: () => ((pointing = true), view.focus()),
    destroy: () => (putAside(), view.destroy()),
  };
};
