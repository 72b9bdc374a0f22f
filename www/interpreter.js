// The module that PyScript takes for Pyodide. The loader has started the real one from our own files.
export const loadPyodide = () => globalThis.threeFrontsPython;
