// Lists what CSS and JavaScript use that the oldest supported browsers lack, by MDN's compatibility data.
// It reads {floor: {browser: version}, sources: {name: text}} as JSON, and writes [[place, feature, browsers]].
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import * as csstree from "css-tree";
import { transformSync } from "esbuild";

const { css, api, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");
const { floor, sources } = JSON.parse(readFileSync(0, "utf-8"));

const child = (parent, name) => (parent && Object.hasOwn(parent, name) ? parent[name] : undefined);
const children = (parent) => Object.entries(parent).filter(([name]) => name !== "__compat");
const isAtMost = (version, limit) => version.replace("≤", "").localeCompare(limit, "en", { numeric: true }) <= 0;

// The browsers that lack a feature. A prefixed form counts if `hasPrefix` says that the source gives it too.
function lacking(feature, hasPrefix = () => false) {
  const holds = (version) => ({ version_added: added, version_removed: removed, flags, prefix, alternative_name: other }) =>
    added && isAtMost(added, version) && !(removed && isAtMost(removed, version)) && !flags && !other && (!prefix || hasPrefix(prefix));
  const support = feature?.__compat?.support;
  return support ? Object.keys(floor).filter((browser) => ![support[browser]].flat().some(holds(floor[browser]))) : [];
}

// MDN files a function such as color-mix() under its type, at any depth.
const typesNamed = (name, parent = css.types) => children(parent).flatMap(([key, type]) => (key === name ? [type] : typesNamed(name, type)));
const UNITS = [
  [/^[dls]v(h|w|i|b|min|max)$/, "viewport_percentage_units_dynamic"],
  [/^cq/, "container_query_length_units"],
];

function* featuresOf(node, { declaration, atrule, rule }) {
  const property = child(css.properties, declaration?.property);
  if (node.type === "PseudoClassSelector" || node.type === "PseudoElementSelector") {
    if (!node.name.startsWith("-")) yield [`:${node.name}`, child(css.selectors, node.name)];
  } else if (node.type === "NestingSelector" || (node.type === "Rule" && rule)) {
    yield ["nesting", css.selectors.nesting];
  } else if (node.type === "Atrule") {
    yield [`@${node.name}`, child(css["at-rules"], node.name)];
  } else if (node.type === "Feature") {
    yield [node.name, child(child(css["at-rules"], atrule.name), node.name)];
  } else if (node.type === "Declaration" && !node.property.startsWith("-")) {
    yield [node.property, child(css.properties, node.property)];
    if (node.property === "text-decoration" && node.value.children.size > 1) {
      yield ["text-decoration with a style or color", css.properties["text-decoration"]["includes_color-and-style"]];
    }
  } else if (node.type === "Identifier" && !lacking(property).length) {
    yield [`${declaration?.property}: ${node.name}`, child(property, node.name)];
    if (node.name === "subgrid" && !child(property, "subgrid")) yield ["subgrid", css.properties["grid-template-rows"].subgrid];
  } else if (node.type === "Function") {
    yield [`${node.name}()`, typesNamed(node.name)[0]];
  } else if (node.type === "Dimension") {
    yield [node.unit, child(css.types.length, UNITS.find(([units]) => units.test(node.unit))?.[1] ?? node.unit)];
  }
}

function inStyles(name, text) {
  const found = [];
  const guards = [];
  const isGuard = (node) => node.type === "Atrule" && node.name === "supports";
  csstree.walk(csstree.parse(text, { positions: true, parseCustomProperty: true }), {
    enter(node) {
      if (isGuard(node)) guards.push(csstree.generate(node.prelude));
      if (this.atrulePrelude && isGuard(this.atrule)) return;
      const hasPrefix = (prefix) => this.block?.children.some((other) => other.property === prefix + node.property);
      for (const [label, feature] of featuresOf(node, this)) {
        const word = label.split(" ").at(-1).replace("()", "");
        const isGuarded = guards.some((guard) => !guard.startsWith("not") && guard.includes(word));
        if (!isGuarded) found.push([`${name}:${node.loc.start.line}`, label, lacking(feature, hasPrefix)]);
      }
    },
    leave: (node) => void (isGuard(node) && guards.pop()),
  });
  return found;
}

// A script does not say what type a value has. So a member counts as missing if it is missing from the object
// that is named before it, or else from every type that has a member of that name.
const TYPES = { ...api, ...javascript.builtins, ...Object.fromEntries(children(javascript.builtins.Intl)), Intl: javascript.builtins.Intl };
const USUAL_NAMES = { context: "CanvasRenderingContext2D", document: "Document", navigator: "Navigator", Rect: "DOMRectReadOnly", window: "Window" };
const MEMBERS = new Map();
for (const [name, member] of Object.values(TYPES).flatMap(children)) MEMBERS.set(name, [...(MEMBERS.get(name) ?? []), member]);

function inScript(name, text) {
  const compiled = (target) => transformSync(text, { target, minifyWhitespace: true, legalComments: "none" }).code;
  const code = compiled("esnext");
  const targets = Object.entries(floor).map((pair) => pair.join(""));
  const found = [[name, "newer syntax", compiled(targets) === code ? [] : Object.keys(floor).filter((_, at) => compiled(targets[at]) !== code)]];
  for (const [, type] of code.matchAll(/\bnew ([A-Z]\w+)/g)) found.push([name, type, lacking(child(TYPES, type))]);
  for (const [, call] of code.matchAll(/(?<![.\w])(\w+)\(/g)) found.push([name, call, lacking(child(api.Window, call) ?? child(api, call))]);
  for (const [, object, member] of code.matchAll(/(?<=(\w*)\??)\.([a-zA-Z]\w*)/g)) {
    const type = child(TYPES, child(USUAL_NAMES, object) ?? object);
    const known = child(type, member) ?? child(type, `${member}_static`);
    // Without a known object only calls count, because a script's own fields may have any name.
    const candidates = known ? [known] : code.includes(`.${member}(`) ? (MEMBERS.get(member) ?? []) : [];
    const missing = candidates.map((one) => lacking(one)).sort((a, b) => a.length - b.length)[0];
    found.push([name, known ? `${object}.${member}` : member, missing ?? []]);
  }
  return found;
}

const found = Object.entries(sources).flatMap(([name, text]) => (name.endsWith(".css") ? inStyles : inScript)(name, text));
console.log(JSON.stringify(found.filter(([, , browsers]) => browsers.length)));
