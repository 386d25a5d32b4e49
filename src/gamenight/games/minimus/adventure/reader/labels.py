"""The labels that are understood in each place, under all the names that people give them."""

import re
from collections.abc import Iterator
from itertools import pairwise

from gamenight.core.adventure import Block, key_of
from gamenight.core.adventure.reading import NOTE_LABELS
from gamenight.games.minimus.adventure.words.values import Shown, literal, without_mark

Labels = dict[str, str]
STROKES = ("trouble", "hope", "disaster", "climax")


def _labels(*rows: str) -> Labels:
    """Each row gives a label, and then its other names."""
    return {name: row.split(", ")[0] for row in rows for name in row.split(", ")}


_NOTES = dict.fromkeys(NOTE_LABELS, "notes")
PLOT = _labels(
    "title",
    "theme",
    "genre",
    "premise, pitch, blurb",
    "sessions, play sessions, evenings",
    "hours, hours each, hours per session",
    "story so far, the story so far, what is really going on, what's really going on",
    "antagonist, the antagonist, villain, the villain, big bad",
    "centre, center",
    *STROKES,
)
SHEET = _NOTES | _labels(
    "name",
    "role, concept, profession",
    "flaw, flaws, his flaw, her flaw, their flaw",
    "secret, first secret, secrets, his secret, her secret, their secret",
    "second secret, 2nd secret, gm secret, gm's secret",
    "introduction, intro",
    "skills, skill",
    "abilities, ability, special abilities, special ability, specials",
    "events, event, life events, five events, life changing events, life-changing events",
    "goals, goal",
    "knows",
    "relationships, relationship, ties, contacts, people",
    "equipment, gear, items, kit, carries",
    "problem, immediate problem",
    "flaw plan, plan for the flaw",
    "secret plan, plan for the secret, plan for the secrets",
    "spot",
)
PERSON = _NOTES | _labels(
    "name",
    "stats, numbers, npc, rolls, stat line",
    "wants, want, goal, goals, aim, aims, motive, motivation",
    "against, opposes",
    "relationships, ties, links",
    "status",
    "spot",
    "centre, center",
)
SCENE = _NOTES | _labels(
    "title",
    "shot, establishing shot",
    "for, protagonist, protagonists, lead, spotlight",
    "with, cast, who, present, people, characters, featuring",
    "unseen",
    "wants, want",
    "problem",
    "obstacle, immediate obstacle",
    "question, tensioner",
    "goals, goal",
    "flaws, flaw",
    "npcs, npc, foes, enemies, opposition, extras",
    "map, map dynamic, map change, map changes, changes, change",
    "dynamic",
    "outcomes, endings",
    "leads to, lead to, next, next scene, go to",
    "session, play session",
    "stroke",
)
FLAGS = _labels(
    "dead, deceased",
    "unmasked",
    "public, known",
    "hidden",
    "antagonist, the antagonist, villain, the villain",
    "unfinished",
)
OUTCOME = re.compile(
    r"(?i)(?:(?P<yes>yes\W{1,5}but)|no\W{1,5}and(?:,? furthermore)?)\b[ ,.:…–—-]*(?P<text>.*)",
    re.DOTALL,
)


def label_and_mark(block: Block, labels: Labels) -> tuple[str, Shown]:
    """A block's label, if it is one of these. "Goal 2 (secret)" is a goal, and private."""
    if block.kind != "text" or not (block.label or block.children):
        return "", ""
    if block.label and not block.separator and block.value[:1].islower():
        return "", ""
    key, shown = without_mark(block.key or key_of(block.text))
    return labels.get(re.sub(r"(?<!^secret) #?\d$|\(s\)$", "", key), ""), shown


def label_of(block: Block, labels: Labels) -> str:
    return label_and_mark(block, labels)[0]


def flag_of(block: Block) -> str:
    return FLAGS.get(key_of(block.text).strip(".()"), "") if block.kind == "text" else ""


def made_up(text: str, line: int, last: int, bullet: str = "") -> Block:
    """A block for words that were typed as a part of something else."""
    label, *rest = re.split(r":| [-–—] ", text, maxsplit=1)
    value = "".join(rest)
    if not rest or len(label.split()) > 8:
        label, value = "", text
    return Block(
        line=line,
        last=last,
        source=text,
        text=text,
        label=label.strip(),
        separator=":" if label else "",
        value=value.strip(),
        prose=value.strip(),
        bullet=bullet,
    )


_INNER_LABEL = re.compile(r"(?:[.;,:!?|] | ?\(| [-–—] )(?=(?P<label>[\w' ]{2,24})(?::| [-–—]) )")
_FLAW_IN_WORDS = re.compile(r"(?<=\. )(?:His|Her|Their) flaw is (?:that )?(?=[^.:]+\.?$)")
_INNER_OUTCOME = re.compile(r"(?<=[.?!]) (?=Yes, but|No, and)")


def breaks_in(text: str, labels: Labels) -> list[int]:
    """Where another labelled part begins, in the middle of a line."""
    found = [each.end() for each in _INNER_LABEL.finditer(text) if key_of(each["label"]) in labels]
    if labels is SCENE:
        found += [each.end() for each in _INNER_OUTCOME.finditer(text)]
    return sorted(set(found))


def unpack(blocks: list[Block], labels: Labels) -> None:
    """Parts lines like "Flaw: Vain. Secret: Bald", or the secret would be shown with the flaw."""
    unpacked = []
    for block in _with_siblings(blocks, labels):
        unpacked.append(block)
        if block.kind != "text" or block.key in NOTE_LABELS or _ends_in_a_literal(block.text):
            continue
        text = _FLAW_IN_WORDS.sub("Flaw: ", block.text) if labels is SHEET else block.text
        if not (breaks := breaks_in(text, labels)):
            continue
        first, *rest = (_trimmed(text[start:end]) for start, end in pairwise([0, *breaks, None]))
        head = made_up(first, block.line, block.last)
        block.source = block.text = first
        block.label, block.separator = head.label, head.separator
        block.value = block.prose = head.value
        unpacked += [made_up(each, block.line, block.last, block.bullet) for each in rest]
    blocks[:] = unpacked


def _with_siblings(blocks: list[Block], labels: Labels) -> Iterator[Block]:
    """A list straight after "Problem: …" hangs under it, though it may be of other parts."""
    for block in blocks:
        yield block
        if (
            block.label
            and block.value
            and label_of(block, labels) not in ("", "notes", "introduction")
        ):
            siblings = [each for each in block.children if _is_a_part(each, labels)]
            block.children = [each for each in block.children if each not in siblings]
            yield from siblings
        # Formatters indent a line that follows a list, as if it were a part of the last item.
        if block.children and label_of(block, labels) in ("goals", "events", "knows"):
            below = block.children[-1].children
            siblings = [each for each in below if not each.bullet and _is_a_part(each, labels)]
            below[:] = [each for each in below if each not in siblings]
            yield from siblings


def _is_a_part(block: Block, labels: Labels) -> bool:
    is_of_a_card = OUTCOME.match(block.text) or re.match(r"\d+ ?[x×] ", block.text)
    return bool((block.separator and label_of(block, labels)) or (labels is SCENE and is_of_a_card))


def _ends_in_a_literal(text: str) -> bool:
    return '"' in text and literal(text[text.index('"') :]) is not None


def _trimmed(text: str) -> str:
    text = text.rstrip(" ;,:|(-–—")
    if text.count(")") > text.count("("):
        text = text.rstrip(".").removesuffix(")")
    return text.removesuffix(".")
