"""The title, the theme, the premise and the outline of the plot."""

from gamenight.core import Malformed
from gamenight.core.adventure import Block, Section, key_of
from gamenight.core.records import LINE_LENGTH, NAME_LENGTH, PROSE_LENGTH
from gamenight.games.minimus.adventure.reader import labels
from gamenight.games.minimus.adventure.reader.headings import WITH_SCENES
from gamenight.games.minimus.adventure.reader.parts import Part
from gamenight.games.minimus.adventure.reader.paste import (
    NotRead,
    Paste,
    added_to,
    must_not_be_private,
    within,
)
from gamenight.games.minimus.adventure.words import values
from gamenight.games.minimus.model.play import sessions
from gamenight.games.minimus.state.desk import MAX_HOURS, MAX_PLOT_NOTES, MAX_SESSIONS


def read_plot(paste: Paste, parts: list[Part]) -> None:
    _read_title(paste, parts[0].section)
    _read_story(paste, parts)
    premise = ""
    for part in parts:
        if part.kind == "notes":
            paste.reading.understood(part.section, "Your notes on the plot")
            paste.plot_notes.append(paste.keep_on_purpose([part.section], "on the plot"))
        elif part.kind == "theme":
            _read_theme(paste, part.section)
        elif part.kind in ("strokes", "premise"):
            paste.reading.understood(part.section, "The plot")
        if part.kind == "strokes":
            _read_strokes(paste, part.section.blocks)
        for block in part.section.blocks:
            if paste.reading.is_read(block):
                continue
            with paste.attempt(block):
                if _is_premise(block, part):
                    premise = paste.prose(block, "The premise", public=True, before=premise)
                    paste.state.desk.theme.premise = premise
                else:
                    _read_line(paste, block, part)


def _read_title(paste: Paste, outline: Section) -> None:
    state = paste.state
    line = next((each for each in outline.blocks if each.key == "title"), None)
    title = values.exact(outline.title or (line.value if line else ""))
    is_said = line and key_of(values.exact(line.value)) == key_of(title)
    heads: list[Block | Section] = [outline, line] if line and is_said else [outline]
    is_whole = not state.plot_title or (bool(outline.value_of("game")) and not state.plot_sessions)
    is_new = key_of(title) != key_of(state.plot_title)
    if not title.strip() or not is_new:
        paste.mark(heads, "The title", public=True)
    elif len(title) > NAME_LENGTH:
        paste.reading.doubt(heads[-1], f"A title has {NAME_LENGTH} characters at most.")
    elif state.in_plot and not is_whole:
        paste.reading.doubt(heads[-1], f"The plot keeps its title, “{state.plot_title}”.")
    else:
        paste.mark(heads, "The title", public=True)
        if state.in_plot:
            state.plot_title = title
        else:
            sessions.begin_plot(state, paste.ctx, title)


def _is_premise(block: Block, part: Part) -> bool:
    if block.kind == "quote":
        return part.kind in ("top", "premise", "theme")
    if labels.label_and_mark(block, labels.PLOT) == ("premise", "public"):
        return True
    return block.kind == "text" and part.kind == "premise" and part.is_public


def _read_line(paste: Paste, block: Block, part: Part) -> None:
    desk = paste.state.desk
    plot = desk.plot
    label = labels.label_of(block, labels.PLOT)
    holds_others = part.kind in (*WITH_SCENES, "characters", "people", "antagonist")
    if holds_others and label != "theme":
        return
    if label in ("theme", "genre", *labels.STROKES):
        paste.once(label)
    match label:
        case "theme":
            desk.theme.statement = paste.line(block, "The theme", public=True)
        case "genre":
            plot.genre = paste.line(block, "The genre")
        case "sessions":
            plot.sessions = paste.number(block, MAX_SESSIONS, "The number of play sessions")
        case "hours":
            plot.hours = paste.number(block, MAX_HOURS, "The hours in a play session")
        case "centre":
            paste.centre = paste.spot(block)
        case "premise":
            quotes = [each for each in block.children if each.kind == "quote"]
            if block.value or not quotes:
                raise NotRead("To show the players a premise, begin it with “>”.")
            desk.theme.premise = paste.prose(quotes[0], "The premise", public=True)
            paste.reading.understood(block, "The premise")
        case _ if label in labels.STROKES:
            how = f"The W’s {label}"
            plot.strokes[labels.STROKES.index(label)] = paste.line(block, how)


def _read_theme(paste: Paste, section: Section) -> None:
    paste.reading.understood(section, "The theme")
    for block in section.blocks[:1]:
        if block.kind == "text" and block.key not in labels.PLOT and block.key not in labels.SHEET:
            with paste.attempt(block):
                must_not_be_private(section.title, block.text)
                paste.once("theme")
                paste.state.desk.theme.statement = within(block.text, LINE_LENGTH)
                paste.reading.public(block, "The theme")


def _read_story(paste: Paste, parts: list[Part]) -> None:
    """Gathers the story so far, from however many headings and lines."""
    heads: list[Block | Section] = []
    told = []
    for part in parts:
        if part.kind == "story so far":
            heads.append(part.section)
            paste.reading.understood(part.section, "The story so far")
            told.append(paste.keep_on_purpose([part.section], "in the story so far"))
        elif part.kind != "notes":
            for block in part.section.blocks:
                if labels.label_of(block, labels.PLOT) == "story so far":
                    heads.append(block)
                    told.append(paste.reading.prose(block, "The story so far"))
    if story := "\n\n".join(filter(None, told)):
        story = paste.notes_that_fit(heads[0], "The story so far", story, PROSE_LENGTH)
        paste.state.desk.plot.story_so_far = story


def _read_strokes(paste: Paste, blocks: list[Block]) -> None:
    """Four bullets with no labels are the four strokes."""
    bullets = [each for each in blocks if each.bullet and each.kind == "text"]
    if len(bullets) != len(labels.STROKES) or any(each.key in labels.STROKES for each in bullets):
        return
    for at, block in enumerate(bullets):
        with paste.attempt(block):
            paste.once(labels.STROKES[at])
            paste.state.desk.plot.strokes[at] = within(block.text, LINE_LENGTH)
            paste.reading.understood(block, f"The W’s {labels.STROKES[at]}")


def keep_the_rest(paste: Paste, outline: Section) -> None:
    plot = paste.state.desk.plot
    notes = [paste.reading.keep([outline], "on the plot"), *paste.plot_notes]
    text = "\n\n".join(filter(None, notes))
    plot.notes = text if text and paste.reading.is_edit else added_to(plot.notes, text)
    if len(plot.notes) > MAX_PLOT_NOTES:
        raise Malformed(
            f"The plot’s notes hold {MAX_PLOT_NOTES:,} characters, and these would make "
            f"{len(plot.notes):,}. Clear some from the desk first."
        )
