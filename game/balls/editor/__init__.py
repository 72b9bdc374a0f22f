"""The map editor. Only its `page` package uses the browser."""
