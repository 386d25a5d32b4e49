"""Whether an NPC's line hides it. A doubt is refused, since what players saw stays seen."""

import re

from gamenight.core.text.typed_lines import Phrase, closest, doubt, in_digits, unquoted

_HIDDEN = (
    r"(?:hidden|(?:in )?hiding|unseen|concealed|lurk(?:s|ing)|unrevealed|off[- ]?(?:stage|screen)"
    r"|out of (?:sight|view)|in (?:ambush|wait|secret)|(?:gm|dm)[- ]only"
    r"|not (?:yet )?(?:visible|seen|shown|revealed|in (?:view|sight))"
    r"|ocult[oa]s?|escondid[oa]s?|cachée?s?|versteckt|verborgen|nascost[oaie]|ukryt[yae]|dold)"
)
# Alone between commas these mean hidden too. In "Secret agent" or "Invisible!" they may not.
_HIDDEN_IF_ALONE = r"(?:hide|hid|secret(?:ly)?|invisible|private|ambush(?:ing)?|sneaking)"
_FILLER = (
    r"(?:(?:who|is|are|it|him|her|them|starts?|stays?|keep|kept|add|as|still|currently|but|all"
    r"|well|lying|lies|waiting|waits) )*"
)
_WHERE = (
    r"(?: (?:in|on|at|by|to|for|from|until|behind|under|among|near|above|inside|nearby|away)"
    r"\b[^+]*?)?"
)
_END = r"\W*?(?= ?\+ ?\d+$|$)"

_ALONE = re.compile(rf"(?i)^[^\w+]*{_FILLER}(?:{_HIDDEN}{_WHERE}{_END}|{_HIDDEN_IF_ALONE}[^\w!]*$)")
_AFTER_A_NAME = re.compile(rf"(?i)(?<!\bthe)(?<!\bof)\.?[ /-]\W?{_FILLER}{_HIDDEN}{_WHERE}{_END}")
_AFTER_A_THING = re.compile(rf"(?i) \W?{_HIDDEN}[.?*]*$")
_BEFORE_A_NAME = re.compile(rf"(?i)^(\S*\d\S* (?:x )?|)(?:an? )?\W?{_HIDDEN}\W? (?=\w)")
_VISIBLE = re.compile(r"(?i)(?:visible|in view|unhidden|(?:not|no longer) hidden)\W*")
_NEGATED = re.compile(rf"(?i)(?:\bnot|n['’]t|\bnever|\bno longer) {_HIDDEN}")
_YES_OR_NO = re.compile(r"(?i)\b(hidden|visible) ?[:=?] ?(?:(yes|true)|no|false)\b")
_SUSPECT = re.compile(
    rf"(?i)hidden|(?<![^\W_])(?:{_HIDDEN}|secret(?:ly)?|(?:in)?visible|hides?|hid|ambush(?:ing)?"
    r"|reveal(?:ed)?|shown?|players|[gd]m|not yet|later|stealthed|waiting outside)(?![^\W_])"
)
_QUOTED_NAME = re.compile(r'^(?:\d+ ?[x×]? )?["“„][^"“”]+["”“]')
_SKILL_OR_ARMOR = re.compile(
    r"(?i)(?:hide|hiding|ambush)(?: in shadows| seek)? \d+|hide \+\d+|(?:\w+ )?hide armou?r(?: \d)?"
    r"|(?:a )?(?:thick|tough|scaly|leathery) hide"
)


def with_plain_answers(line: str) -> str:
    """Rewrites "hidden: no" as "visible", and its like."""

    def plain(found: re.Match[str]) -> str:
        return ", hidden," if (found[1].casefold() == "hidden") == bool(found[2]) else ", visible,"

    return _YES_OR_NO.sub(plain, line)


def take_hiding(phrases: list[Phrase], hidden: bool) -> tuple[list[Phrase], bool]:
    """The phrases without their words about hiding, and whether the NPC is hidden.

    `hidden` is true when that was settled outside the line.
    """
    visible = any(_VISIBLE.fullmatch(each.text) for each in phrases)
    rest = [each for each in phrases if not _VISIBLE.fullmatch(each.text)]
    kept = []
    said = False
    for place, phrase in enumerate(rest):
        if _is_skill_or_armor(rest, place) or not _ALONE.match(phrase.text):
            kept.append(phrase)
            continue
        said = True
        if bonus := _ALONE.sub("", phrase.text).strip():
            kept.append(Phrase(bonus, "comma"))
    if said and visible:
        raise doubt(
            "hidden, visible", ("an NPC that only you see", "hidden"), ("one in view", "visible")
        )
    if not (said or visible):
        shorter = [_without_hiding(each, is_name=place == 0) for place, each in enumerate(kept)]
        said = shorter != kept
        kept = shorter
    if not (said or visible or hidden):
        _must_not_hint_at_hiding(kept)
    return kept, said or hidden


def _is_skill_or_armor(phrases: list[Phrase], place: int) -> bool:
    """Whether "hide" is a skill or armor here.

    As in "hide armor" and "Hide 3", or, over two phrases, "Hide: 3" and "Hide and Seek 3".
    """
    texts = [phrases[place].text]
    for following in phrases[place + 1 : place + 2]:
        if following.link in ("colon", "open", "and"):
            texts.append(f"{texts[0]} {following.text}")
    return place > 0 and any(map(_SKILL_OR_ARMOR.fullmatch, texts))


def _without_hiding(phrase: Phrase, is_name: bool) -> Phrase:
    text = phrase.text
    if unquoted(text) or _NEGATED.search(text):
        return phrase
    if not is_name:
        return phrase._replace(text=_AFTER_A_THING.sub("", text))
    if _BEFORE_A_NAME.match(in_digits(text)):
        text = _BEFORE_A_NAME.sub(r"\1", in_digits(text))
    return phrase._replace(text=_AFTER_A_NAME.sub("", text))


def _must_not_hint_at_hiding(phrases: list[Phrase]) -> None:
    for place, phrase in enumerate(phrases):
        text = _QUOTED_NAME.sub("", phrase.text) if place == 0 else phrase.text
        if _is_skill_or_armor(phrases, place):
            continue
        words = re.findall(r"[^\W\d]+", text.casefold())
        if _SUSPECT.search(text) or any(closest(word, ["hidden"]) for word in words):
            raise doubt(
                phrase.text,
                ("an NPC that only you see", '", hidden" after it'),
                ("one in the players' view", '", visible"'),
            )
