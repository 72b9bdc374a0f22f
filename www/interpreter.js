// PyScript imports this module in place of Pyodide's. It returns the interpreter that loader.js has started.
export const loadPyodide = () => globalThis.threeFrontsPython;
