"""Text files that users bring. They are UTF-8, since any other encoding is a guess."""

from gamenight.core.errors import Malformed

_NOT_UTF_8 = (
    "This file is not UTF-8 text; save it again with the encoding UTF-8 "
    '(in a spreadsheet, as "CSV UTF-8").'
)


def text_of(data: bytes, refusal: str = _NOT_UTF_8) -> str:
    """Decodes UTF-8, with or without its byte order mark, and refuses anything else."""
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise Malformed(refusal) from None
    if "\x00" in text:  # UTF-16 without its mark is valid UTF-8, with a NUL beside each letter
        raise Malformed(refusal)
    return text
