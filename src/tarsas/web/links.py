"""A link for another device, as a QR code."""

from functools import lru_cache

import segno
from markupsafe import Markup


@lru_cache(maxsize=256)
def qr_code(link: str) -> Markup:
    return Markup(
        segno.make_qr(link).svg_inline(omitsize=True, border=3, dark="#2b2140", light="#fff", svgclass="qr")
    )
