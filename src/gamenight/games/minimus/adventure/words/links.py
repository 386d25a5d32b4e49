"""Sentences that are links, such as "Greta secretly loves Bandar".

A sentence counts only if every word of it is understood, since a wrong link is worse than a note.
"""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from itertools import combinations, islice, permutations

from gamenight.core.text.plurals import singular_forms
from gamenight.games.minimus.adventure.words import vocabulary as words
from gamenight.games.minimus.adventure.words.values import parts_of_list, without_mark
from gamenight.games.minimus.state.map import LinkKind

MAX_WORDS = 40
MAX_TRIES = 4
PLAIN_VERBS = ("like", "dislike")


@dataclass(frozen=True)
class Statement:
    """A link between two names. `gist` is what its kind alone would not say."""

    kind: LinkKind
    source: str
    target: str
    gist: str = ""
    reason: str = ""
    secretly: bool = False
    openly: bool = False
    no_longer: bool = False

    def because(self, reason: str) -> "Statement":
        return replace(self, reason=f"{self.gist}: {reason}" if self.gist else reason)

    def bare(self) -> "Statement":
        return replace(self, reason="")


def _third_person(verb: str) -> str:
    first, space, rest = verb.partition(" ")
    first = "has" if first == "have" else re.sub(r"(?<=[^aeiou])y$", "ie", first) + "s"
    return first + space + rest


def _any_of(phrases: Iterable[str]) -> str:
    return "|".join(sorted(phrases, key=len, reverse=True))


_VERBS: dict[str, LinkKind] = {**words.FEELING_VERBS, **words.TIE_VERBS}
_BASE_OF = {_third_person(verb): verb for verb in _VERBS}
_STATES: dict[str, LinkKind] = {**words.FEELING_STATES, **words.TIE_STATES}
_VERB = re.compile(rf"(?i)({_any_of([*_VERBS, *_BASE_OF])}) (.+)")
_DENIED = re.compile(
    rf"(?i)((?:does|do) not|(?:doesn|don|can)['’]?t|cannot|never) "
    rf"({_any_of(words.DISLIKE_IF_DENIED)})s? (.+)"
)
_STATE = re.compile(rf"(?i)({_any_of(_STATES)}) (.+)")
_PASSIVE = re.compile(rf"(?i)({_any_of(words.PASSIVES)}) by (.+)")
_ADVERBS = (
    "secretly|in secret|privately|openly|publicly|no longer|now|still|really|deeply|truly|madly|"
    "bitterly|utterly|also|both|very much|very|too"
)
_ADVERB = re.compile(rf"(?i),? ?\b({_ADVERBS})\b")
_JOINT = re.compile(r"(?i),? (?:but|and|yet|while) |[,;] ")
_REASON = re.compile(r"(?i),? (because|since) |: | [-–—]+ |—| \((?=[^()]*\)\.?$)")
_ARROW = re.compile(r"(.{1,80}?) ?(<)?(?:--?>|→|↔) ?(.{1,80}?)(?:: | \()([\w '’]+)\)?")
_ROLE_FIRST = re.compile(r"([\w .]{1,80}['’]s) ([\w -]{1,40}?) is ([\w .]{1,80}?)\.?")
_OPENERS = _any_of({each.split()[0] for each in (*_VERBS, *_BASE_OF, "is", "are")})
_BEFORE_A_VERB = re.compile(
    rf"(?i) (?=(?:{_OPENERS}|does|do|doesn|don|doesnt|dont|can|cant|cannot|never|{_ADVERBS})\b)"
)
_EACH_OTHER = ("each other", "one another")
VERB_WORDS = frozenset(verb.split()[0] for verb in _BASE_OF) | {"wants", "dies"}


def is_link_word(word: str) -> bool:
    """Whether a word inside a name could be taken for a part of a link."""
    return word in VERB_WORDS or word in ("goal", "goals", "secret") or bool(_ADVERB.match(word))


def role_of(text: str) -> LinkKind | None:
    """The link that a word for a relation makes. A foe's is a dislike.

    >>> role_of("younger half-sisters"), role_of("sworn enemy"), role_of("sister's cat")
    ('blood', 'dislike', None)
    """
    parts = text.casefold().replace("-", " ").split()
    while parts:
        for form in singular_forms(" ".join(parts).replace("children", "child")):
            if form in words.FOES:
                return "dislike"
            if form in words.ROLES:
                return words.ROLES[form]
        if parts.pop(0) not in words.ROLE_ADJECTIVES:
            break
    return None


def read_links(
    sentence: str,
    is_name: Callable[[str], bool],
    is_known: Callable[[str], object] = lambda _: False,
) -> list[Statement]:
    """The links that a sentence states, or none if it says anything else.

    >>> [(each.source, each.kind, each.target) for each in read_links(
    ...     "Ann likes Bo and Cy, but does not trust Di.", str.istitle)]
    [('Ann', 'like', 'Bo'), ('Ann', 'like', 'Cy'), ('Ann', 'dislike', 'Di')]
    """
    sentence, shown = without_mark(sentence.strip())
    if arrow := _ARROW.fullmatch(sentence):
        source, both, target, verb = arrow.groups()
        is_mutual = both or "↔" in sentence
        sentence = f"{source} and {target} are {verb}" if is_mutual else f"{source} {verb} {target}"
    turned = _ROLE_FIRST.fullmatch(sentence)
    # "Ann's father is Bo". In "Ann's father is Danish", Danish is nobody new.
    if turned and role_of(turned[2]) and is_known(turned[3]):
        sentence = f"{turned[3]} is {turned[1]} {turned[2]}"
    claim, reason = sentence, ""
    joint = _REASON.search(sentence)
    if joint:
        claim, reason = sentence[: joint.start()], sentence[joint.end() :].strip()
        if joint[0] == " (":
            reason = reason.rstrip(".")[:-1]
        if joint[1]:
            reason = reason.removesuffix(".")
    claim = " ".join(claim.rstrip(".! ").split())
    if len(claim.split()) > MAX_WORDS or (joint and _takes_it_back(joint, reason)):
        return []
    opening = re.match(r"(?i)(secretly|in secret|now),? ", claim)
    parser = _Parser(is_name)
    clauses = parser.sentence(claim[opening.end() :] if opening else claim)
    is_secret = shown == "private" or bool(opening and opening[1].casefold() != "now")
    # "Ann does not trust Bo because…" explains the last clause only.
    return [
        replace(
            each,
            reason=_reason(each, joint, reason if clause is clauses[-1] else ""),
            secretly=each.secretly or is_secret,
            openly=each.openly or shown == "public",
        )
        for clause in clauses
        for each in clause
    ]


def _takes_it_back(joint: re.Match[str], reason: str) -> bool:
    doubts = r"(?i)(?:not|no|false|untrue|maybe|perhaps|a lie|or so .*|not (?:really|true|yet))\.?"
    return not joint[1] and (reason.endswith("?") or bool(re.fullmatch(doubts, reason)))


def _reason(statement: Statement, joint: re.Match[str] | None, reason: str) -> str:
    if not reason or not joint:
        return statement.gist
    if not statement.gist or statement.gist.startswith("Hates "):
        return f"{joint[1]} {reason}" if joint[1] else reason
    return f"{statement.gist}{f' {joint[1]} ' if joint[1] else ': '}{reason}"


class _Parser:
    def __init__(self, is_name: Callable[[str], bool]) -> None:
        self.is_name = is_name
        self._failed: set[tuple[tuple[str, ...], str]] = set()

    def names(self, text: str) -> list[str]:
        if self.is_name(text):
            return [text]
        names = parts_of_list(text) if re.search(r"(?i)[,;&+]| and ", text) else []
        return names if len(names) > 1 and all(map(self.is_name, names)) else []

    def sentence(self, text: str) -> list[list[Statement]]:
        for space in islice(_BEFORE_A_VERB.finditer(text), MAX_TRIES):
            at = space.start()
            subjects = self.names(text[:at])
            if subjects and (clauses := self.clauses(subjects, text[at + 1 :])):
                return clauses
        return []

    def clauses(self, subjects: list[str], text: str) -> list[list[Statement]]:
        if (tuple(subjects), text) in self._failed:
            return []
        if not _BEFORE_A_VERB.match(f" {text}"):
            return []
        if whole := self.clause(subjects, text):
            return [whole]
        for joint in _JOINT.finditer(text):
            if not (first := self.clause(subjects, text[: joint.start()])):
                continue
            rest = text[joint.end() :]
            if others := self.clauses(subjects, rest):
                if first[0].secretly and "and" in joint[0]:
                    others[0] = [replace(each, secretly=not each.openly) for each in others[0]]
                return [first, *others]
            if others := self.sentence(rest):
                return [first, *others]
        self._failed.add((tuple(subjects), text))
        return []

    def clause(self, subjects: list[str], text: str) -> list[Statement]:
        adverbs = {each.casefold() for each in _ADVERB.findall(text)}
        text = _ADVERB.sub("", text).strip()
        is_several = len(subjects) > 1
        being = re.match(r"(?i)are (?:all )?" if is_several else r"(?i)is ", text)
        found = self.being(subjects, text[being.end() :]) if being else self.doing(subjects, text)
        is_secret = bool(adverbs & {"secretly", "in secret", "privately"})
        return [
            replace(
                each,
                secretly=is_secret or bool(re.search(r"(?i)\bsecret ", text)),
                openly=bool(adverbs & {"openly", "publicly"}),
                no_longer="no longer" in adverbs,
            )
            for each in found
        ]

    def pairs(self, subjects: list[str], objects: str) -> list[tuple[str, str]]:
        if objects.casefold() in _EACH_OTHER:
            return list(permutations(subjects, 2))
        return [(source, target) for source in subjects for target in self.names(objects)]

    def doing(self, subjects: list[str], text: str) -> list[Statement]:
        kind: LinkKind
        if denied := _DENIED.fullmatch(text):
            kind, verb, objects = "dislike", f"{denied[1]} {denied[2]}", denied[3]
            objects = re.sub(r",? n?or ", " and ", objects)
        elif found := _VERB.fullmatch(text):
            verb, objects = found[1].casefold(), found[2]
            # "Trolls hate Bandar" is not about one person.
            if verb not in (_VERBS if len(subjects) > 1 else _BASE_OF):
                return []
            base = _BASE_OF.get(verb, verb)
            kind = _VERBS[base]
            verb = "" if base in PLAIN_VERBS else _third_person(base)
        else:
            return []
        what_for = ""
        if kind in PLAIN_VERBS and (why := re.search(r" (?:for|over) .+", objects)):
            objects, what_for = objects[: why.start()], why[0]
            verb = verb or f"{kind}s"
        return [
            Statement(kind, source, target, _gist(kind, source, verb, target + what_for))
            for source, target in self.pairs(subjects, objects)
        ]

    def being(self, subjects: list[str], text: str) -> list[Statement]:
        if passive := _PASSIVE.fullmatch(text):
            feeling = words.PASSIVES[passive[1].casefold()]
            return [
                Statement(feeling, source, target, f"{target} is {passive[1]} by {source}")
                for target, source in self.pairs(subjects, passive[2])
            ]
        if state := _STATE.fullmatch(text):
            kind = _STATES[state[1].casefold()]
            return [
                Statement(
                    kind, source, target, _gist(kind, source, f"is {state[1].lower()}", target)
                )
                for source, target in self.pairs(subjects, state[2])
            ]
        if shared := words.SHARED_STATES.get(text.casefold()) or role_of(text):
            gist = "" if text.casefold().startswith("tied by") else text.capitalize()
            pairs = permutations if shared == "dislike" else combinations
            return [
                Statement(shared, source, target, gist) for source, target in pairs(subjects, 2)
            ]
        return self.related(subjects, text)

    def related(self, subjects: list[str], text: str) -> list[Statement]:
        """Reads "Greta's brother", and "the brother of Greta"."""
        if owned := re.fullmatch(r"(.+)(?:['’][sS]|(?<=s)['’]) (.+)", text):
            role, objects = owned[2], re.sub(r"['’]s(?= and )", "", owned[1])
        elif of := re.fullmatch(r"(?i)(?:the |an? )?(.+?) (?:of|to) (.+)", text):
            role, objects = of[1], of[2]
        else:
            return []
        if not (kind := role_of(role)):
            return []
        pairs = self.pairs(subjects, objects)
        if kind == "dislike":
            pairs += [(target, source) for source, target in pairs]
            return [Statement(kind, source, target, role.capitalize()) for source, target in pairs]
        if len(subjects) > 1:
            role = singular_forms(role.replace("children", "child"))[1]
        return [
            Statement(kind, source, target, f"{source} is {target}’s {role}")
            for source, target in pairs
        ]


def _gist(kind: LinkKind, source: str, verb: str, target: str) -> str:
    """A feeling's arrow shows who has it, but a tie has no direction."""
    if not verb:
        return ""
    return f"{verb.capitalize()} {target}" if kind in PLAIN_VERBS else f"{source} {verb} {target}"
