"""Pictures for a file that must stand alone."""

from base64 import b64encode
from collections.abc import Callable

from gamenight.imaging.job import MEDIA_TYPE
from gamenight.store.pictures import PictureStore
from gamenight.table.codec import encode
from gamenight.table.saves.pictures.names import named_in


def inliner(pictures: PictureStore, view: object) -> Callable[[str], str]:
    """Gives a picture's small size as a `data:` address, or "" unless `view` names it."""
    named = set(named_in(encode(view)))

    def inline(picture: str) -> str:
        content = pictures.content(picture, "small") if picture in named else None
        return f"data:{MEDIA_TYPE};base64,{b64encode(content).decode()}" if content else ""

    return inline
