// The module that PyScript takes for Pyodide. The loader starts the real one from our own files.
export const { version, loadPyodide } = globalThis.threeFrontsInterpreter;
