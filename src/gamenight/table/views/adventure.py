"""What a table has prepared, as an adventure's file."""

import io
import zipfile

from gamenight.core import Seat
from gamenight.core.adventure import Page
from gamenight.core.adventure.page import PICTURES
from gamenight.store.pictures import PictureStore
from gamenight.table.errors import NotFound
from gamenight.table.saves.revision import TableRevision, decode_state


def adventure_page(current: TableRevision, seat: Seat) -> Page:
    game = current.game
    if not game.adventures:
        raise NotFound(f"A table of {game.title} has no adventure.")
    seat.must_be_host("read what is prepared")
    return game.adventures.page(decode_state(game, current.saved_state), current.metadata.title)


def zipped(page: Page, pictures: PictureStore) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("adventure.md", page.text(), zipfile.ZIP_DEFLATED)
        for name, picture in page.pictures.items():
            if content := pictures.content(picture, "large"):
                archive.writestr(f"{PICTURES}/{name}", content)
    return file.getvalue()
