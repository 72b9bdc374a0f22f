// A country's square flag, without the fine detail that no ball is large enough to show.
import { packageFile } from "./atlas.mjs";
import { bounds } from "./plane.mjs";

const MOST_BYTES = 5000;
const EMPTY_GROUP = /<g(?![^>]*\bid=)[^>]*><\/g>/;
const NUMBERS = { m: 2, l: 2, h: 1, v: 1, c: 6, s: 4, q: 4, t: 2, a: 7, z: 0 };

export function flag(code) {
  let svg = packageFile(`flag-icons/flags/1x1/${code}.svg`)
    .replace(/>\s+</g, "><")
    .replace(/ id="flag-icons-\w+"/, ' width="512" height="512"');
  // A coat of arms is hundreds of paths. Those that cover the least area for their bytes are removed first.
  const paths = (svg.match(/<path (?![^>]*\bid=)[^>]*\/>/g) ?? []).map((path) => [path, covered(path) / path.length]);
  for (const [path] of paths.sort((one, other) => one[1] - other[1]).filter(([, worth]) => worth < 20)) {
    if (svg.length > MOST_BYTES) svg = svg.replace(path, "");
  }
  while (EMPTY_GROUP.test(svg)) svg = svg.replace(EMPTY_GROUP, "");
  return `data:image/svg+xml,${svg.trim().replaceAll('"', "'").replace(/[%#\n]/g, encodeURIComponent)}`;
}

/** The area of the box round a path's corners, in its own units. */
function covered(path) {
  const corners = [];
  let at = [0, 0];
  let start = at;
  for (const [, letter, rest] of path.match(/ d="([^"]*)"/)[1].matchAll(/([a-df-z])([^a-df-z]*)/gi)) {
    const command = letter.toLowerCase();
    const numbers = (rest.match(/-?(\d+\.?\d*|\.\d+)(e-?\d+)?/g) ?? []).map(Number);
    if (command === "z") at = start;
    for (let end = NUMBERS[command]; end && end <= numbers.length; end += NUMBERS[command]) {
      const moved = { h: [numbers[end - 1], null], v: [null, numbers[end - 1]] }[command] ?? numbers.slice(end - 2, end);
      at = at.map((value, axis) => (moved[axis] === null ? value : moved[axis] + (letter === command ? value : 0)));
      if (command === "m" && end === 2) start = at;
      corners.push(at);
    }
  }
  const [[left, right], [top, bottom]] = bounds(corners);
  return (right - left) * (bottom - top);
}
