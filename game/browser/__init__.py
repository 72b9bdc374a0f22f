"""Wraps the browser in typed Python. No other package imports `js` or `pyodide`, or holds their values."""
