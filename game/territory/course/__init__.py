"""The modes for study: lessons, puzzles and a teacher's worksheets. The plain game imports none of it."""
