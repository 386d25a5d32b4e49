"""The pictures of an imported file, which is trusted no more than an upload."""

from tempfile import TemporaryFile

from gamenight.core import Malformed
from gamenight.imaging.job import MAX_ENCODED_BYTES, Job
from gamenight.store.rows import PictureRow
from gamenight.table.pictures.decoder import Decoder
from gamenight.table.saves.pictures import space


async def decoded_afresh(
    decoder: Decoder, table_id: str, files: dict[str, bytes]
) -> list[PictureRow]:
    """Their rows. A picture may grow, but only so far that all still fit the space."""
    rows = []
    total = sum(map(space.space_for, files.values()))
    for picture, content in files.items():
        share = space.space_for(content) * space.MAX_TABLE_BYTES // total
        job = Job(max_bytes=min(share, MAX_ENCODED_BYTES))
        with TemporaryFile() as file:
            file.write(content)
            try:
                encoded = await decoder.convert(table_id, file, job)
            except Malformed as why:
                raise Malformed(f"That file's picture “{picture}” cannot be used. {why}") from why
        rows.append(space.picture_row(table_id, picture, space.IMPORTED, encoded, held_until=0))
    return rows
