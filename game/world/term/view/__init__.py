"""The text about aims, envoys and the ending of a term."""
