"""A seat's journal: the lines that the rules marked as story, what people added, and handouts."""

from collections.abc import Iterable
from datetime import datetime

import msgspec

from gamenight.core import EVERYONE, Seat
from gamenight.core.text.words import printable
from gamenight.store.database import Store
from gamenight.table.saves.journal import JournalItem, journal_for
from gamenight.table.saves.log import HANDOUT, HandoutContent, read_log
from gamenight.table.saves.revision import TableRevision
from gamenight.table.views import wire
from gamenight.table.views.history import lines

HOURS_BETWEEN_EVENINGS = 8
PREPARED_KINDS = ("note", "setting")
MARKDOWN_KINDS = (*PREPARED_KINDS, "introduction")


def read_chronicle(store: Store, current: TableRevision, seat: Seat) -> wire.Chronicle:
    """It blocks on the store."""
    log = lines(read_log(store, current, story_only=True), seat)
    items = journal_for(store, current.table_id, seat)
    story: list[wire.LogEntry | JournalItem] = [
        *(line for line in log if line.story and not line.struck),
        *(item for item in items if item.kind != "thread"),
    ]
    story.sort(key=lambda each: each.revision)
    return wire.Chronicle(
        title=current.metadata.title,
        evenings=_evenings(story, seat),
        threads=[shown_line(item, seat) for item in items if item.kind == "thread"],
        handouts=_handouts(log),
    )


def shown_line(item: JournalItem, seat: Seat) -> wire.JournalLine:
    return wire.JournalLine(
        text=printable(item.text),
        id=item.id,
        by=printable(item.name) if item.kind == "line" and not item.starred else "",
        secret=item.audience != EVERYONE,
        markdown=True,
        done=item.done,
        can_edit=item.may_be_edited_by(seat),
        can_remove=item.may_be_removed_by(seat),
    )


def day_of(at: int) -> str:
    day = datetime.fromtimestamp(at)
    return f"{day:%A} {day.day} {day:%B %Y}"


def _evenings(story: Iterable[wire.LogEntry | JournalItem], seat: Seat) -> list[wire.Evening]:
    evenings: list[wire.Evening] = []
    for each in story:
        last = evenings[-1] if evenings else None
        if isinstance(each, wire.LogEntry) and each.story == "evening":
            if last and not (last.scenes or last.recap):
                evenings.pop()  # A heading with nothing under it.
            evenings.append(_evening_from(each, name=each.text.rstrip(".")))
            continue
        if last is None or each.at - last.ended > HOURS_BETWEEN_EVENINGS * 3600:
            last = _evening_from(each)
            evenings.append(last)
        last.ended = max(last.ended, each.at)
        _add_to(last, each, seat)
    return evenings


def _evening_from(first: wire.LogEntry | JournalItem, name: str = "") -> wire.Evening:
    return wire.Evening(
        id=first.revision,
        title=name or day_of(first.at),
        started=first.at,
        ended=first.at,
        scenes=[],
        named=bool(name),
    )


def _add_to(evening: wire.Evening, each: wire.LogEntry | JournalItem, seat: Seat) -> None:
    if isinstance(each, JournalItem):
        beat = shown_line(each, seat)
        # An undo can join two evenings, and the second's recap then reads as a line.
        if each.kind == "recap" and evening.recap is None:
            evening.recap = beat
            return
    elif each.story == "scene":
        evening.scenes.append(wire.ChronicleScene(each.text.rstrip("."), []))
        return
    else:
        beat = wire.JournalLine(
            each.text,
            secret=each.secret,
            prepared=each.kind in PREPARED_KINDS,
            markdown=each.kind in MARKDOWN_KINDS,
        )
    if not evening.scenes:
        evening.scenes.append(wire.ChronicleScene("", []))
    evening.scenes[-1].beats.append(beat)


def _handouts(log: Iterable[wire.LogEntry]) -> list[wire.Handout]:
    """One that was shown again is listed once, with everyone who has had it."""
    found: dict[tuple[str, str], wire.Handout] = {}
    for line in log:
        if line.kind != HANDOUT:
            continue
        content = msgspec.convert(line.data, HandoutContent)
        text = printable(content.text)
        handout = wire.Handout(
            content.picture, text, line.at, revisions=[line.revision], to=line.to
        )
        if earlier := found.pop((content.picture, text), None):
            handout.revisions = earlier.revisions + handout.revisions
            if earlier.to is None or line.to is None:
                handout.to = None
            else:
                handout.to = list(dict.fromkeys(earlier.to + line.to))
        found[content.picture, text] = handout
    return list(reversed(found.values()))
