"""An adventure's file: its Markdown alone, or a zip of that and its pictures."""

import lzma
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import PurePosixPath
from typing import IO

from gamenight.core import Malformed, Shown, listed, text_of
from gamenight.core.adventure import MAX_CHARACTERS, key_of, picture_files, read_outline
from gamenight.core.adventure.adventures import MAX_PICTURES

MAX_ZIP_BYTES = 100_000_000
_MAX_TEXT_BYTES = 4 * MAX_CHARACTERS
_TEXT_SUFFIXES = (".md", ".markdown", ".txt")
_DOCUMENTS = (b"%PDF-", b"{\\rtf")
"""These may be valid text, but are not what their writer sees."""
_NOT_NOTES = (
    "This file is not plain text in UTF-8. Copy your notes out of it and paste them, "
    "or save them as .md or .txt with the encoding UTF-8."
)


class UnpackedAdventure(Shown):
    """`files` are the pictures that the text names and the zip holds."""

    text: str
    files: list[str]


class AdventureFile:
    def __init__(self, file: IO[bytes]) -> None:
        self.pictures: dict[str, zipfile.ZipInfo] = {}
        """By the names that the text gives them."""
        file.seek(0)
        if file.read(4) != b"PK\x03\x04":
            file.seek(0)
            self.text = _text(file)
            return
        with _refusing_damage():
            self._zip = zipfile.ZipFile(file)
            members = [each for each in self._zip.infolist() if not _is_hidden(each)]
            self.text = _text(self._zip.open(_only_markdown(members)))
        by_name = {key_of(_path(each).name): each for each in members}
        for name in picture_files(read_outline(self.text)):
            if found := by_name.get(key_of(name)):
                self.pictures[name] = found
        if len(self.pictures) > MAX_PICTURES:
            raise Malformed(f"An adventure can hold {MAX_PICTURES} pictures; split this one.")

    def unpacked(self) -> UnpackedAdventure:
        return UnpackedAdventure(self.text, list(self.pictures))

    def picture(self, name: str, max_bytes: int) -> bytes:
        if self.pictures[name].file_size > max_bytes:
            raise Malformed(f"The picture “{name}” is over {max_bytes // 1_000_000} MB.")
        with _refusing_damage(), self._zip.open(self.pictures[name]) as member:
            return member.read(max_bytes)


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    # A password and an unknown compression both come as a RuntimeError.
    except (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, OSError, RuntimeError):
        raise Malformed("This zip is damaged or has a password; zip the notes again.") from None


def _path(member: zipfile.ZipInfo) -> PurePosixPath:
    return PurePosixPath(member.filename.replace("\\", "/"))


def _is_hidden(member: zipfile.ZipInfo) -> bool:
    """A Mac and Obsidian both put files of their own in a folder."""
    return any(part.startswith((".", "__MACOSX")) for part in _path(member).parts)


def _only_markdown(members: list[zipfile.ZipInfo]) -> zipfile.ZipInfo:
    for suffix in _TEXT_SUFFIXES:
        match [each for each in members if _path(each).suffix.lower() == suffix]:
            case [only]:
                return only
            case [first, second, *_]:
                names = listed(f"“{_path(each).name}”" for each in (first, second))
                raise Malformed(f"An adventure is one file of notes, but this zip has {names}.")
    raise Malformed(
        "This file holds no notes in Markdown; save them as .md or .txt, or paste them."
    )


def _text(file: IO[bytes]) -> str:
    data = file.read(_MAX_TEXT_BYTES + 1)
    if data.startswith(_DOCUMENTS):
        raise Malformed(_NOT_NOTES)
    if len(data) > _MAX_TEXT_BYTES or len(text := text_of(data, _NOT_NOTES)) > MAX_CHARACTERS:
        raise Malformed(f"An adventure can hold {MAX_CHARACTERS:,} characters; split this one.")
    return text
