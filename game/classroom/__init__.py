"""The class report: pupils' result links in, a table out. Nothing leaves the browser."""
