// Reads the missions' layouts as JSON, and prints each one's coastlines and flags, and the world map, as JSON.
import { readFileSync } from "node:fs";
import { feature, merge } from "topojson-client";
import { presimplify, simplify, sphericalTriangleArea } from "topojson-simplify";
import { geometryOf, topology } from "./atlas.mjs";
import { flag } from "./flags.mjs";
import { projection } from "./frames.mjs";
import { area, bounds, distance, edges, inside, nearestOn, ringsOf } from "./plane.mjs";

// A wide screen sees past the board's sides, and an upright one past its top and bottom.
const seenOf = ({ width, height }) => [[width / 2 - 2200, height / 2 - 1900], [width / 2 + 2200, height / 2 + 1900]];
const WORLD = { kind: "natural", meridian: 11, scale: 880, shift: [2400, 1280] };
// In square units of the board: a bend or an island smaller than this is left out.
const DETAIL = 40;
const SPECK = 100;

const weighted = presimplify(topology, sphericalTriangleArea);
const inhabited = topology.objects.countries.geometries.filter(({ properties }) => properties.a3 !== "ATA");
const layouts = JSON.parse(readFileSync(0, "utf8"));

/** Returns SVG path data in whole units, with each corner relative to the one before. */
function path(rings) {
  const text = rings.map((ring) => {
    const corners = ring.map((point) => point.map(Math.round));
    const steps = edges(corners).slice(1).map(([a, b]) => [b[0] - a[0], b[1] - a[1]]).filter(([x, y]) => x || y);
    return `M${corners[0].join(" ")}l${steps.flat().join(" ") || "0 0"}z`;
  });
  return text.join("").replaceAll(" -", "-");
}

/** Land that is not played has no borders, so the map takes no side in its disputes. */
function shapes(frame, codes, seen, fineness = 1) {
  const project = projection(frame).clipExtent(seen);
  const coarse = simplify(weighted, DETAIL / fineness / frame.scale ** 2);
  const large = (rings) => rings.filter((ring) => area(ring) >= SPECK / fineness);
  const countries = codes.map((code) => {
    const rings = large(ringsOf(feature(coarse, geometryOf(code)), project));
    // A country of nothing but tiny islands keeps them, each as a small diamond.
    const specks = () => ringsOf(feature(topology, geometryOf(code)), project).map(([point]) => speck(point));
    return rings.length ? rings : specks();
  });
  return { land: large(ringsOf(merge(coarse, inhabited), project)), countries };
}

const speck = ([x, y]) => [[x - 4, y], [x, y - 4], [x + 4, y], [x, y + 4]];

/** Returns the point of a country that is nearest to its ball, which may have been nudged off it. */
function anchor(rings, spot) {
  if (inside(rings, spot)) return spot;
  const shore = rings.flatMap(edges).map((edge) => nearestOn(edge, spot));
  return shore.sort((one, other) => distance(one, spot) - distance(other, spot))[0].map(Math.round);
}

function scenery(name) {
  const balls = Object.entries(layouts[name].balls);
  const { land, countries } = shapes(layouts[name].frame, balls.map(([code]) => code), seenOf(layouts[name]));
  const described = balls.map(([code, spot], ball) => {
    const rings = countries[ball];
    const islands = rings.reduce((sum, ring) => sum + area(ring), 0) < 9000 && rings.every((ring) => afloat(ring, land));
    return [code, { shape: path(rings), islands, anchor: anchor(rings, spot), flag: flag(code) }];
  });
  return { land: path(land), countries: Object.fromEntries(described) };
}

/** Returns whether a ring is an island, and not part of a large land mass. */
const afloat = (ring, land) => !land.some((coast) => area(coast) > 30000 && inside([coast], middle(ring)));
const middle = (points) => bounds(points).map(([least, most]) => Math.round((least + most) / 2));

function world() {
  const codes = [...new Set(Object.values(layouts).flatMap(({ balls }) => Object.keys(balls)))].sort();
  const { land, countries } = shapes(WORLD, codes, null, 4);
  const pins = Object.entries(layouts).map(([name, { frame, pin, width, height }]) => {
    const centre = pin ?? projection(frame).invert([width / 2, height / 2]);
    return [name, projection(WORLD)(centre).map(Math.round)];
  });
  return {
    land: path(land),
    countries: Object.fromEntries(codes.map((code, index) => [code, path(countries[index])])),
    pins: Object.fromEntries(pins),
  };
}

const all = Object.keys(layouts).map((name) => [name, scenery(name)]);
console.log(JSON.stringify({ ...Object.fromEntries(all), atlas: world() }));
