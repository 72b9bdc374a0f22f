// Lays out a list of countries as balls, roads and sea lanes that fit on a phone.
import { geoCentroid } from "d3-geo";
import { feature } from "topojson-client";
import { borders, mainland, topology } from "./atlas.mjs";
import { projection } from "./frames.mjs";
import { between, bounds, distance, nearestOn } from "./plane.mjs";

// A gap is the least distance between two balls.
// A ball stays this many gaps away from the roads of other balls.
const CLEAR_OF_ROADS = 0.62;
// These three are in board units.
const SHORTEST_MARCH = 190;
const SPAN = 1000;
const MARGIN = 120;

export function layout(plan) {
  const codes = plan.countries;
  const homes = codes.map((code) => plan.at?.[code] ?? geoCentroid(feature(topology, mainland(code))));
  const frame = { meridian: plan.meridian ?? round(geoCentroid({ type: "MultiPoint", coordinates: homes })[0]) };
  const pairs = (text = "") => (text.match(/\S+/g) ?? []).map((pair) => pair.split("-").map((code) => codes.indexOf(code)));
  const closed = pairs(plan.closed);
  const roads = borders(codes).filter((border) => !closed.some((other) => same(border, other)));
  const lanes = pairs(plan.lanes);
  const across = plan.across ?? 1.5 * Math.sqrt(codes.length);
  const { spots, gap } = settle(homes.map(projection(frame)), [...roads, ...lanes], across);

  const [[left, right], [top, bottom]] = bounds(spots);
  const zoom = Math.max(SHORTEST_MARCH, SPAN / across) / gap;
  const [width, height] = [right - left, bottom - top].map((span) => Math.round(span * zoom + 2 * MARGIN));
  const shift = [left, top].map((least) => round(MARGIN - least * zoom));
  const named = (list) => list.map((pair) => pair.map((ball) => codes[ball]).join("-")).join(" ");
  return {
    frame: { ...frame, scale: round(1000 * zoom), shift },
    width,
    height,
    balls: Object.fromEntries(codes.map((code, ball) => [code, spots[ball].map((value, axis) => Math.round(value * zoom + shift[axis]))])),
    roads: named(roads),
    lanes: named(lanes),
  };
}

const round = (value) => Math.round(value * 10) / 10;
const same = ([a, b], [c, d]) => (a === c && b === d) || (a === d && b === c);

/** Nudges balls apart and off other balls' roads, while each is drawn back to its country. */
function settle(homes, roads, across) {
  const spots = homes.map((spot) => [...spot]);
  let gap = 0;
  const STEPS = 900;
  for (let step = 0; step < STEPS; step++) {
    gap = Math.max(...bounds(spots).map(([least, most]) => most - least)) / across;
    const pull = 0.06 * Math.max(0, 1 - (1.15 * step) / STEPS);
    spots.forEach((spot, ball) => {
      spots[ball] = between(spot, homes[ball], pull);
      const keepFrom = (point, room, others) => {
        const far = distance(spots[ball], point) || 1;
        if (far >= room) return;
        const push = point.map((value, axis) => ((spots[ball][axis] - value) / far) * (room - far) * 0.2);
        spots[ball] = spots[ball].map((value, axis) => value + push[axis]);
        for (const other of others) spots[other] = spots[other].map((value, axis) => value - push[axis] / others.length);
      };
      for (const other of spots.keys()) if (other !== ball) keepFrom(spots[other], gap, [other]);
      for (const road of roads) {
        if (!road.includes(ball)) keepFrom(nearestOn(road.map((end) => spots[end]), spots[ball]), gap * CLEAR_OF_ROADS, road);
      }
    });
  }
  return { spots, gap };
}
