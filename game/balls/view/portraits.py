"""The rivals' faces. Each is a ball with an animal's features, as SVG paths."""

_EYES = "M-6-2h0M6-2h0"
_FEATURES = (
    ("#e9e2f5", "M-9-9q-7-22 3-14 3 4 3 10M9-9q7-22-3-14-3 4-3 10",
     "#fff", "M-3 6h6v6h-6zM0 6v6"),
    ("#6fcf6a", "M-19 9a19 22 0 1 1 38 0z",
     "#2f7d43", "M-13-7q13-18 26 0zM-4 7q4 3 8 0z"),
    ("#ffd23f", "M-12-8q-14-12-1-10l5 7M12-8q14-12 1-10l-5 7",
     "#222", "M-12 5h24l-2 3h-20zM-6 12h12l-6 5z"),
    ("#b5653a", "M-9-10q-12 1-9-11 3 6 12 7M9-10q12 1 9-11-3 6-12 7",
     "#f3b79b", "M-8 9a8 5 0 1 1 0 .1zM-3 9h0M3 9h0"),
    ("#eaa0a8", "M-12 4l-7 6 7 1-1 7 8-3 5 4 5-4 8 3-1-7 7-1-7-6z",
     "#d9d4c4", "M-4 2h8q2 9-4 13 0-6-4-13z"),
    ("#7f9cc9", "M-11-7l-7-10 10 3 1-8 7 6 7-6 1 8 10-3-7 10z",
     "#ffc233", "M-5 3h10l-5 9zM-12-10l10 4 0-1zM12-10l-10 4 0-1z"),
    ("#ff8a3c", "M-13-4l-2-17 12 8M13-4l2-17-12 8",
     "#fff", "M-13 4q9-1 13 5 4-6 13-5-4 10-13 10t-13-10zM-1 9h2"),
    ("#a184d6", "M-13-4l-4-15 13 6M13-4l4-15-13 6",
     "#ffe08a", "M0-2a6.5 7 0 1 0 0 .1a6.5 7 0 1 0 0-.1M-3 6h6l-3 6z"),
)  # fmt: skip
"""Each rival's color, the shape behind its ball, and the color and the shape in front."""


def portrait(rung: int) -> str:
    """Returns a rival's face as an address for an `<img>`."""
    color, behind, detail, front = _FEATURES[rung - 1]
    svg = (
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='-22 -25 44 44' stroke='#0b1526' stroke-width='1.2' "
        f"stroke-linecap='round' stroke-linejoin='round' fill='{color}'><path d='{behind}'/><circle r='14'/>"
        f"<path d='{front}' fill='{detail}'/><path d='{_EYES}' stroke='#fff' stroke-width='8'/>"
        f"<path d='{_EYES}' stroke-width='3.5'/></svg>"
    )
    return "data:image/svg+xml," + svg.replace("#", "%23")
