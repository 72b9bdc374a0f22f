"""The sentences of the lessons, the puzzles and the worksheets."""
