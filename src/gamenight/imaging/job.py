"""What a decoding process is asked, and what it answers."""

from msgspec import Struct

MEDIA_TYPE = "image/webp"
MAX_FILE_BYTES = 25_000_000
MAX_PIXELS = 8192 * 6144
"""What a 50-megapixel camera takes, which is a little over fifty million."""
MAX_ENCODED_BYTES = 1_000_000
MAX_MEMORY_BYTES = 1_250_000_000
LARGE_SIDE = 1920
PORTRAIT_SIDE = 800
SMALL_SIDE = 320


class Unreadable(Exception):
    """Its message is a sentence for whoever chose the file."""


class Job(Struct, frozen=True):
    side: int = LARGE_SIDE
    """The longest that either side of the result may be."""
    crop: tuple[float, float, float, float] | None = None
    """Left, top, right and bottom, as shares of the upright picture."""
    max_bytes: int = MAX_ENCODED_BYTES
    max_memory: int = MAX_MEMORY_BYTES


class Encoded(Struct):
    large: bytes
    small: bytes


Answer = Encoded | str
"""The picture, or why there is none."""
