// A frame holds the projection from the globe to a mission's board. North is always up.
import { geoMercator, geoNaturalEarth1 } from "d3-geo";

const PROJECTIONS = { mercator: geoMercator, natural: geoNaturalEarth1 };

export const projection = ({ kind = "mercator", meridian, scale = 1000, shift = [0, 0] }) =>
  PROJECTIONS[kind]().rotate([-meridian, 0]).scale(scale).translate(shift);
