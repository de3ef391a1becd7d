"""QR codes."""

import segno


def qr_image(text: str) -> str:
    """An SVG image on white, as a `data:` URI."""
    return segno.make_qr(text, error="m").svg_data_uri(scale=4, light="#fff")
