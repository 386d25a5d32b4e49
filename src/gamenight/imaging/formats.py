"""Tells a file's format from its first bytes, whatever its name or its sender says."""

import re

from gamenight.imaging.job import Unreadable

HEAD_BYTES = 1024
ACCEPTED = "choose a JPEG, PNG, WebP or HEIC picture"

_ACCEPTED = {
    "JPEG": rb"\xff\xd8\xff",
    "PNG": rb"\x89PNG\r\n\x1a\n",
    "WEBP": rb"RIFF....WEBP",
    "HEIF": rb"....ftyp(hei[cxms]|hev[cxms]|m[is]f1(?!(....){1,6}avi[fs]))",
}
_REFUSED = {
    "a GIF": rb"GIF8[79]a",
    "a PDF": rb"%PDF-",
    "an SVG drawing": rb"(\xef\xbb\xbf)?\s*(<.*)?<svg",
    "an AVIF file": rb"....ftyp(....){0,7}avi[fs]",
    "a video": rb"....ftyp(qt  |mp4|isom|M4V)",
    "a TIFF or a camera's raw file": rb"II\*\x00|MM\x00\*",
    "a BMP file": rb"BM....\x00{4}",
}


def format_of(head: bytes) -> str:
    """Pillow's name for the format of a file that begins so, if it is one that we take."""
    if not head:
        raise Unreadable(f"That file is empty; {ACCEPTED}.")
    for name, signature in _ACCEPTED.items():
        if re.match(signature, head, re.DOTALL):
            return name
    for kind, signature in _REFUSED.items():
        if re.match(signature, head, re.DOTALL):
            raise Unreadable(f"That is {kind}; {ACCEPTED}.")
    raise Unreadable(f"That file is not a picture that can be used; {ACCEPTED}.")
