"""Pictures as they stand in an export, and their way back into a table."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from gamenight.core import Malformed, PictureId, Record
from gamenight.store.database import Store
from gamenight.store.pictures import PictureStore
from gamenight.store.rows import Mention, Row
from gamenight.table.saves.log import decode_entries
from gamenight.table.saves.pictures import space
from gamenight.table.saves.pictures.names import mentions_in, named_in


class ExportedPicture(Record):
    """`content` is an image file, in base64."""

    picture: PictureId
    content: bytes


@dataclass
class ExportedPictures:
    pictures: list[ExportedPicture] = field(default_factory=list)
    left_out: int = 0

    @property
    def bytes_in_file(self) -> int:
        return sum(len(each.content) * 4 // 3 + 80 for each in self.pictures)


def exported_pictures(store: Store, table_id: str, parts: Iterable[bytes]) -> ExportedPictures:
    """The pictures that these parts of a file name. It blocks on the store.

    Only a restore can leave a table with more than its space. Those named last then stay behind.
    """
    stored = PictureStore(store, table_id)
    found = ExportedPictures()
    room = space.MAX_TABLE_BYTES
    for picture in dict.fromkeys(picture for part in parts for picture in named_in(part)):
        if not (content := stored.content(picture, "large")):
            continue
        if space.space_for(content) > room:
            found.left_out += 1
        else:
            room -= space.space_for(content)
            found.pictures.append(ExportedPicture(picture, content))
    return found


@dataclass(frozen=True)
class IncomingPictures:
    """A file's pictures by id, not yet decoded, and the index of its log."""

    files: dict[str, bytes] = field(default_factory=dict)
    mentions: list[Mention] = field(default_factory=list)


def incoming_pictures(pictures: Sequence[ExportedPicture], log: Iterable[Row]) -> IncomingPictures:
    files = {each.picture: each.content for each in pictures}
    if "" in files or len(files) < len(pictures):
        raise Malformed("That file cannot be used: its pictures' ids are empty or repeat.")
    if sum(map(space.space_for, files.values())) > space.MAX_TABLE_BYTES:
        raise Malformed("That file cannot be used: it has more pictures than a table can hold.")
    mentions = [
        mention
        for row in log
        if row.told and named_in(row.told)
        for mention in mentions_in(row.revision, decode_entries(row.told).entries)
        if mention.picture in files
    ]
    return IncomingPictures(files, mentions)
