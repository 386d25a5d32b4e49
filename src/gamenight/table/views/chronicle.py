"""The story so far, from the entries that the rules marked as part of it."""

from collections.abc import Iterable
from datetime import datetime

from gamenight.core import as_markdown
from gamenight.table.views.wire import Chronicle, ChronicleScene, Evening, LogEntry

HOURS_BETWEEN_EVENINGS = 8


def compose(title: str, lines: Iterable[LogEntry]) -> Chronicle:
    evenings: list[Evening] = []
    for line in lines:
        if not line.story or line.struck:
            continue
        last = evenings[-1] if evenings else None
        if line.story == "evening":
            if last and not last.scenes:
                evenings.pop()  # A heading with nothing under it.
            evenings.append(
                Evening(line.text.rstrip("."), started=line.at, ended=line.at, scenes=[])
            )
            continue
        if last is None or line.at - last.ended > HOURS_BETWEEN_EVENINGS * 3600:
            last = Evening(_day(line.at), started=line.at, ended=line.at, scenes=[])
            evenings.append(last)
        last.ended = line.at
        if line.story == "scene":
            last.scenes.append(ChronicleScene(line.text.rstrip("."), []))
        elif last.scenes:
            last.scenes[-1].beats.append(line.text)
        else:
            last.scenes.append(ChronicleScene("", [line.text]))
    return Chronicle(title, evenings)


def _day(at: int) -> str:
    day = datetime.fromtimestamp(at)
    return f"{day:%A} {day.day} {day:%B %Y}"


def markdown(chronicle: Chronicle) -> str:
    blocks = [f"# {as_markdown(chronicle.title)}"]
    for evening in chronicle.evenings:
        blocks.append(f"## {as_markdown(evening.title)}")
        if evening.title != _day(evening.started):
            blocks.append(f"*{_day(evening.started)}*")
        for scene in evening.scenes:
            if scene.title:
                blocks.append(f"### {as_markdown(scene.title)}")
            if scene.beats:
                blocks.append("\n".join(f"- {as_markdown(beat)}" for beat in scene.beats))
    if not chronicle.evenings:
        blocks.append("The story has not begun yet.")
    return "\n\n".join(blocks) + "\n"
