"""Territory: thirty moves of a small Go, against five levels of computer, with a coach."""
