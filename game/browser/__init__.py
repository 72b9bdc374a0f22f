"""The only importer of `js` and `pyodide`. JavaScript values stop here."""
