"""Reads `If toll paid and not elf:`, against the names that the campaign knows."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from gamenight.core import Malformed
from gamenight.core.adventure import inline
from gamenight.core.records import NAME_LENGTH
from gamenight.games.d20.adventure.reading.lines import within
from gamenight.games.d20.model.story.memory import BEEN_TO, key_of
from gamenight.games.d20.state.script import MAX_TERMS, Term, When

MAX_LENGTH = 2000
TOO_LONG = f"A condition can join {MAX_TERMS} things at most."
_IF = re.compile(r"(?i)([*_]{0,3})(?:if|(unless))\s")
_OTHERWISE = re.compile(r"(?i)[*_]{0,3}(?:otherwise|else)[*_]{0,3}:[*_]{0,3}\s*")
_LINK = re.compile(rf"(?i)(?:{BEEN_TO})?(?<!\\)(\[\[[^\[\]]+\]\])")


@dataclass
class Names:
    """What conditions and blanks may name, by key."""

    facts: set[str] = field(default_factory=set)
    questions: set[str] = field(default_factory=set)
    scenes: set[str] = field(default_factory=set)

    def knows(self, term: Term) -> bool:
        return key_of(term.name) in (self.scenes if term.scene else self.facts)

    def unknown(self, when: When) -> list[str]:
        return [term.name for terms in when for term in terms if not self.knows(term)]


def ways_to_split(markdown: str) -> Iterator[tuple[str, str]]:
    """An `If` line as a condition and the rest, at each colon, since a name may hold one."""
    start = _IF.match(markdown)
    if not start:
        return
    bold = start[1]
    for colon in list(re.finditer(":", markdown[:MAX_LENGTH]))[:MAX_TERMS]:
        condition = markdown[start.end() : colon.start()]
        rest = markdown[colon.end() :]
        if bold and condition.endswith(bold):
            condition = condition.removesuffix(bold)
        else:
            rest = rest.removeprefix(bold)
        yield ("not " if start[2] else "") + condition, rest.strip()


def after_otherwise(markdown: str) -> str | None:
    found = _OTHERWISE.match(markdown)
    return markdown[found.end() :] if found else None


def read_condition(markdown: str, names: Names) -> When:
    def visited(link: re.Match[str]) -> str:
        target = next(iter(inline.links_in(link[1])), link[1])
        return BEEN_TO + target if key_of(target) in names.scenes else target

    words = inline.plain(_LINK.sub(visited, markdown))
    # Names are at the even places, and the words that join them at the odd ones.
    parts = re.split(r"(?i)(\s+(?:and|or)\s+)", words)
    if len(parts) > 4 * MAX_TERMS * MAX_TERMS:
        raise Malformed(TOO_LONG)
    when: When = [[]]
    start = 0
    while start < len(parts):
        ends = range(min(len(parts), start + 7), start, -2)
        runs = ((end, _term("".join(parts[start:end]), names)) for end in ends)
        alone = start + 1, _term(parts[start], names)
        end, term = next(((end, term) for end, term in runs if names.knows(term)), alone)
        within(term.name, NAME_LENGTH, "What a condition asks about")
        when[-1].append(term)
        if end < len(parts) and parts[end].strip().lower() == "or":
            when.append([])
        start = end + 1
    return bounded(when)


def _term(words: str, names: Names) -> Term:
    name = words.strip()
    negated = name.lower().startswith("not ") and key_of(name) not in names.facts
    if negated:
        name = name[len("not ") :].strip()
    if key_of(name) in names.facts:
        return Term(name, negated)
    if name.lower().startswith(BEEN_TO):
        return Term(name[len(BEEN_TO) :].strip(), negated, scene=True)
    return Term(name, negated, scene=key_of(name) in names.scenes)


def both(outer: When, inner: When) -> When:
    if not outer or not inner:
        return [[*terms] for terms in outer or inner]
    return bounded([[*first, *second] for first in outer for second in inner])


def bounded(when: When) -> When:
    if len(when) > MAX_TERMS or any(len(terms) > MAX_TERMS for terms in when):
        raise Malformed(TOO_LONG)
    return when
