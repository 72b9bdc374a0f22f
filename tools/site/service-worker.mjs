// Writes sw.js into a built site: it keeps every file of one release, and waits to be asked to replace another.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { generateSW } from "workbox-build";

const site = process.argv[2];

// A file of another release, or one cut short, fails the install instead of being kept.
const withIntegrity = (entry) => ({
  ...entry,
  integrity: "sha256-" + createHash("sha256").update(readFileSync(join(site, entry.url))).digest("base64"),
});

const { warnings } = await generateSW({
  swDest: join(site, "sw.js"),
  globDirectory: site,
  globPatterns: ["**/*"],
  cacheId: "three-fronts",
  dontCacheBustURLsMatching: /^assets\//,
  maximumFileSizeToCacheInBytes: 20_000_000,
  manifestTransforms: [(entries) => ({ manifest: entries.map(withIntegrity) })],
  ignoreURLParametersMatching: [/./],
  clientsClaim: true,
  inlineWorkboxRuntime: true,
  sourcemap: false,
  mode: "production",
});
if (warnings.length) throw new Error(warnings.join("\n"));
