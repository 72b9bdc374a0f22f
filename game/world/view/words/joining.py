"""Joins whole messages. One is never put inside another's sentence, which could not be translated."""

from game.core.text import tr


def labelled(label: str, text: str) -> str:
    # Translators: Only the punctuation is yours. {label} is a heading, {text} a whole message or a figure.
    return tr("{label}: {text}", label=label, text=text)


def beside(*labels: str) -> str:
    return " · ".join(filter(None, labels))
