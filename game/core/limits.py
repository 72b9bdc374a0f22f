"""How much outside data may hold. Each is well above real use; docs/formats.md lists them."""

FILE_BYTES = 5_000_000
EXPORT_BYTES = 500_000_000
UNPACKED_BYTES = 10_000_000
NESTING = 32
ACTIONS = 200_000
NUMBER_BYTES = 24
NAME_CHARACTERS = 80
SETUP_CHARACTERS = 20_000
ROWS = 4_000
CODES = 5_000
"""How many codes one class can give out."""
QUESTION_CHARACTERS = 120
ANSWER_CHARACTERS = 300

LINK_CHARACTERS = 2_000
"""Chat and mail programs cut longer links, so a longer game is shared as a file."""
