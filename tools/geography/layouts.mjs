// Reads missions' geography plans as JSON, and prints their layouts as JSON.
import { readFileSync } from "node:fs";
import { layout } from "./layout.mjs";

const plans = Object.entries(JSON.parse(readFileSync(0, "utf8")));
console.log(JSON.stringify(Object.fromEntries(plans.map(([name, plan]) => [name, layout(plan)]))));
