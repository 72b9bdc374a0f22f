"""The colours and fonts of the canvases. Those of the panels are in www/world.css."""

COLOURS = (
    *("#f2877b", "#72a8f2", "#edbd55", "#79cb84"),  # salmon, blue, gold, green
    *("#ad8aec", "#f59bcb", "#52c7bf", "#bdd763"),  # purple, pink, teal, yellow-green
    *("#f5964a", "#93a8c4", "#e9819c", "#93e6c0"),  # orange, blue-gray, rose, mint
    *("#c6b5f5", "#f3e79a", "#5db4d3", "#fbb878"),  # lavender, pale yellow, blue-teal, orange
)

SEA = "#0a1730"
GRID = "#15294d"
INK = "#0a1222"
WHITE = "#ffffff"
MUTED = "#9db0d0"
WAR_FRONT = "#ff8a2a"
ALLIED = "#35e08a"
TREATY = "#dce8ff"
RULE = "#1d3157"
GOLD = "#ffd76a"
SIDES = ("#6cb0ff", GOLD)
"""What if's two worlds."""
SPREAD = "#6f5fc0"

_FAMILIES = 'system-ui, "Segoe UI", Roboto, "Segoe UI Symbol", "DejaVu Sans", sans-serif'

# U+FE0E after a symbol stops some systems from drawing it as an emoji.
SWORDS, DOVE, RINGS, ARROWS = "⚔\ufe0e", "☮\ufe0e", "⚭", "⇄"


def font(size: float, weight: int = 700) -> str:
    return f"{weight} {size:.1f}px {_FAMILIES}"
