// Runs the Python on standard input in Pyodide under Node, for archives.py.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

(await loadPyodide()).runPython(readFileSync(0, "utf8"));
