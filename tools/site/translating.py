"""What "Correct or add a translation" offers: the translators' files, and the project's address."""

from urllib.parse import urlsplit

from tools.languages import LOCALES, TEMPLATE


def files() -> dict[str, bytes]:
    """Returns each language's .po file and the template. They are downloaded only on request."""
    return {f"translations/{path.name}": path.read_bytes() for path in (*LOCALES.glob("*.po"), TEMPLATE)}


def repository(address: str) -> str:
    """Returns the address of the source code, once it is checked. Without one, the site links to none."""
    parts = urlsplit(address)
    if address and not (parts.scheme in ("http", "https") and parts.netloc and "<" not in address):
        raise SystemExit(
            f"REPOSITORY_URL must be a whole address, such as https://example.org/code, not {address}"
        )
    return address
