// For node.py: runs the Python on standard input in Pyodide. The argument is the standard library's zip.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

try {
  (await loadPyodide({ stdLibURL: process.argv[2] })).runPython(readFileSync(0, "utf8"));
} catch (error) {
  // For an uncaught error Node would print the source line, which in Pyodide is a megabyte long.
  console.error(error.message);
  process.exit(1);
}
