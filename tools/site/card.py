"""The preview picture that chat programs show for a link to the site. Players never download it."""

import html
from urllib.parse import urlsplit

from tools.site import WWW
from tools.site.assets import Assets

PICTURE = WWW / "card.jpg"
SIZE = (1200, 630)


def picture(site_url: str) -> tuple[str, dict[str, bytes]]:
    """Returns the picture's address, escaped for HTML, and its file. Without `site_url` it is relative."""
    parts = urlsplit(site_url)
    if site_url and not (parts.scheme in ("http", "https") and parts.netloc):
        raise SystemExit(
            f"SITE_URL must be a whole address, such as https://example.org/games/, not {site_url}"
        )
    folder = f"{parts.scheme}://{parts.netloc}{parts.path.removesuffix('index.html').rstrip('/')}/"
    assets = Assets()
    path = assets.add(PICTURE.name, PICTURE.read_bytes())
    return html.escape(folder + path if site_url else path), assets.files
