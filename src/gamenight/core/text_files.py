"""A file that a user brings, in whichever encoding their program saved it."""

import codecs
import re

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def text_of(data: bytes) -> str:
    """Raises `UnicodeError` for a file that starts as UTF-16 or UTF-32 and then is not."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding)
    even, odd = data[::2].count(0), data[1::2].count(0)
    if abs(even - odd) > len(data) / 4:
        return data.decode("utf-16-be" if even > odd else "utf-16-le")
    return "".join(map(_decoded_line, data.removeprefix(codecs.BOM_UTF8).splitlines(keepends=True)))


def _decoded_line(line: bytes) -> str:
    """Line by line, since a file added to in two programs can hold two encodings."""
    try:
        return line.decode("utf-8")
    except UnicodeDecodeError:
        windows, mac = line.decode("cp1252", "replace"), line.decode("mac-roman")
    return min(windows, mac, key=_oddness)


def _oddness(text: str) -> int:
    """Counts what is rare in real names: a symbol or a capital in the middle of a word."""
    letters = "a-z\u00df-\u00f6\u00f8-\u00ff"
    usual = f"\x00-\x7f{letters}\u00a0\u2013\u2014\u2019\u201d\u2026\u00d7\u0153\u0161\u017e"
    return len(re.findall(f"\ufffd|(?<=[{letters}])[^{usual}]", text))
