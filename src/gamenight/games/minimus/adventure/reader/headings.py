"""What a heading says: the part of the adventure that it begins, or the title of a scene."""

import re
from typing import Literal, NamedTuple

from gamenight.core.adventure import Section, key_of
from gamenight.core.adventure.reading import NOTE_LABELS
from gamenight.games.minimus.adventure.words.values import Shown, without_mark

Kind = Literal[
    "top",
    "characters",
    "people",
    "links",
    "antagonist",
    "flaws",
    "goals",
    "problems",
    "roles",
    "secrets",
    "act",
    "session",
    "scenes",
    "theme",
    "premise",
    "story so far",
    "strokes",
    "notes",
    "other",
]
LISTS = ("flaws", "goals", "problems", "roles", "secrets")
"""These hold a line for each character."""
WITH_SCENES = ("act", "session", "scenes")

TO_DO = ("todo", "to do", "to-do")

_OWNED = r"(?:(?:characters?|pcs?|players?)(?:'s?)? )?"
_PATTERNS: dict[Kind, str] = {
    "characters": r"(?:(?:player|ready[- ]made|pre-?made|pre-?generated) )?characters?"
    r"(?: sheets)?|pcs?|party|players|heroes|pre-?gens?|sheets|protagonists",
    "people": r"(?:(?:other|important|key|minor|major|known|supporting) )?(?:people|npcs?|cast)"
    r"(?: (?:and|&) (?:relationships|links|ties))?|(?:other|non-?player|supporting) characters"
    r"|dramatis personae|who'?s who|who is who|townsfolk|townspeople|villagers|locals|suspects"
    r"|everyone else|others",
    "links": r"(?:relationship )?map|relationships?|relations|links|ties|connections"
    r"|social network|feelings|who (?:knows|loves|hates|likes) whom?",
    "antagonist": r"(?:main )?(?:antagonists?|villains?)|big bad|bad guy|bbeg",
    "flaws": rf"{_OWNED}flaws?(?: to use)?",
    "goals": rf"{_OWNED}goals",
    "problems": rf"{_OWNED}(?:immediate )?problems",
    "roles": rf"{_OWNED}roles",
    "secrets": rf"{_OWNED}(?:second |gm )?secrets",
    "scenes": r"scenes|(?:scene |index )?cards|scene list|acts(?: and scenes)?",
    "theme": r"theme",
    "premise": r"premise|pitch|blurb|intro(?:duction)?",
    "story so far": r"story so far|what(?: is|'s) really going on",
    "strokes": r"\"?w\"?|strokes|w's strokes",
    "notes": "|".join((*NOTE_LABELS, *TO_DO)),
}
_KINDS = {kind: re.compile(rf"(?:the |our )?(?:{each})") for kind, each in _PATTERNS.items()}
_PARTY = re.compile(
    r"(?:the |our )?(?:crew|team|investigators|adventurers|travell?ers|survivors|company)"
)
_COUNTING = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_ROMAN = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x"]
_NUMBER = rf"\d{{1,3}}|{'|'.join(_COUNTING + _ROMAN)}"
_THEN = r"(?: ?[:.,)–—-]+ ?| (?=[A-Z(\"“])|$)(?P<rest>.*)"
_ACT = re.compile(
    rf"(?P<what>(?i:(?:act|chapter|part) (?:{_NUMBER})|prologue|epilogue"
    rf"|(?:first|second|third|final) act))\b{_THEN}"
)
_SESSION = re.compile(rf"(?i:(?:play )?(?:session|evening|episode) (?P<number>{_NUMBER}))\b{_THEN}")
_ANTAGONIST = re.compile(r"(?i)(?:the )?(?:antagonist|villain|big bad) ?[:–—-] ?(.+)")

_CUT = r"cut[- ]?scene"
_CLIFFHANGER = r"(?:end[- ]of[- ](?:the )?(?:session|act) |session )?cliff[- ]?hanger"
_FLAG = rf"(?:(?P<cut>{_CUT})|{_CLIFFHANGER})"
_FLAG_FIRST = re.compile(rf"(?i)[(\[]?{_FLAG}(?:[)\]]:? ?| ?[:.!–—-]+ ?|$)")
_FLAG_LAST = re.compile(rf"(?i)(?: ?[(\[]| [–—-] |(?<=[.!?]) ){_FLAG}[)\]]?[.!]?$")
_NUMBERED = re.compile(
    rf"(?P<number>(?i:(?:scene|card) (?:\d{{1,3}}(?:\.\d+|[a-z])?|{_NUMBER}))\b"
    r"|(?i:scene)(?= ?:)|\d{1,3}(?:\.\d{1,2}|(?=[.):] )))(?: ?[:.)–—-]+ ?| |$)"
)


class Heading(NamedTuple):
    """`name` is an act's title, or the antagonist whom the heading names."""

    kind: Kind
    shown: Shown = ""
    name: str = ""
    session: int = 0


def number_in(word: str) -> int:
    word = word.casefold()
    for words in (_COUNTING, _ROMAN):
        if word in words:
            return words.index(word) + 1
    return int(word) if re.fullmatch("[0-9]{1,6}", word) else 0


def read_heading(title: str) -> Heading:
    """
    >>> read_heading("ACT II - The storm").name, read_heading("2. The NPCs (public):")[:2]
    ('The storm', ('people', 'public'))
    """
    title, shown = without_mark(re.sub(r"^[^\w\"]+|^\d{1,2}[.)] ", "", title).rstrip(": "))
    if act := _ACT.fullmatch(title):
        return Heading("act", name=act["rest"] or act["what"])
    if session := _SESSION.fullmatch(title):
        return Heading("session", name=session["rest"], session=number_in(session["number"]))
    if antagonist := _ANTAGONIST.fullmatch(title):
        return Heading("antagonist", shown, antagonist[1])
    key = key_of(title)
    if key in ("what everyone knows", "common knowledge", "public"):
        return Heading("people", "public")
    return Heading(next((k for k, each in _KINDS.items() if each.fullmatch(key)), "other"), shown)


def may_be_the_party(title: str) -> bool:
    return bool(_PARTY.fullmatch(key_of(title).rstrip(":")))


def is_part(section: Section) -> bool:
    """Whether a file's first heading is one of these, and so not its title."""
    kind = read_heading(section.title).kind
    # "The Party", with the whole story under it, is a title.
    has_parts = any(read_heading(each.title).kind != "other" for each in section.sections)
    if section.value_of("game") or (section.level == 1 and has_parts and kind not in WITH_SCENES):
        return False
    return kind != "other" or bool(scene_title(section.title).number)


class SceneTitle(NamedTuple):
    words: str
    number: str = ""
    cut: bool = False
    cliffhanger: bool = False

    @property
    def says_it_is_a_scene(self) -> bool:
        return self.cut or self.cliffhanger or self.number.casefold().startswith(("scene", "card"))


def scene_title(text: str) -> SceneTitle:
    """
    >>> scene_title("Scene 3: Cut scene: The signal (cliffhanger)")
    SceneTitle(words='The signal', number='Scene 3', cut=True, cliffhanger=True)
    """
    number = ""
    if numbered := _NUMBERED.match(text):
        number, text = numbered["number"], text[numbered.end() :]
    cuts = set()
    while flag := _FLAG_FIRST.match(text) or _FLAG_LAST.search(text):
        cuts.add(bool(flag["cut"]))
        text = text[: flag.start()] + text[flag.end() :]
    return SceneTitle(text.strip(), number, cut=True in cuts, cliffhanger=False in cuts)
