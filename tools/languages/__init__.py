"""The catalogues in locales/: finding the messages, updating the files, and checking the translations."""

from tools.site import ROOT

LOCALES = ROOT / "locales"
TEMPLATE = LOCALES / "messages.pot"


def codes() -> list[str]:
    """Returns the code, such as "pt_BR", of each language that has a file in locales/."""
    return sorted(path.stem for path in LOCALES.glob("*.po"))
