"""A horse or a cycle in a typed kit: usually somebody is on it."""

import re

from msgspec.structs import replace

from gamenight.games.minifigz.model.kits.gadgets import BODIES, GADGETS
from gamenight.games.minifigz.model.kits.notation import format_kit, parse_kit, says_riderless
from gamenight.games.minifigz.model.kits.vocabulary import squeezed, word_for
from gamenight.games.minifigz.state.kit import Kit

_A_MOUNT = re.compile(
    r"(?i)(?:horse|pon(?:y|ie)|steed|mount|mule|donkey|camel|cycle|bike)s?\W*\d*$"
)
_A_RIDER = re.compile(r"(?i)(?:rider|biker|knight|lancer|cavalry|horsem[ae]n|cowboy|king|queen)s?$")
_MOUNTED = re.compile(r"(?i)^mounted |\(mounted\)")
_ON_SOMETHING = re.compile(r" (?:on an?|riding) [a-z]")


def with_rider(name: str, text: str) -> tuple[Kit, str]:
    """The kit that a list means, and the rest of a sentence about its line if there was a choice.

    >>> format_kit(with_rider("Biker", "cycle, cutlass")[0])
    'on a cycle, cutlass'
    """
    kit = parse_kit(text)
    walks = kit.body == "minifig" and not kit.mounted
    if walks and "on foot" not in text.casefold():
        return _by_its_name(name, kit)
    if (kit.body != "horse" and kit.body != "cycle") or kit.look or says_riderless(text):
        return kit, ""
    if _A_RIDER.search(name) or (_needs_hands(kit) and not _A_MOUNT.search(name)):
        rider = replace(kit, body="minifig", mounted=True, mount=kit.body)
        return rider, f'is a rider on a {kit.body}; for no rider, write "{_alone(kit)} {kit.body}".'
    if not _needs_hands(kit) and (not name or _A_MOUNT.search(name)):
        return kit, ""
    return kit, f'is a {kit.body} with no rider; for a rider, write "on a {kit.body}".'


def _by_its_name(name: str, kit: Kit) -> tuple[Kit, str]:
    if kit.look:  # whoever chose a look has seen what the figure is
        return kit, ""
    if _MOUNTED.search(name):
        return replace(kit, mounted=True), 'is a rider on a horse; for no horse, write "on foot".'
    if _ON_SOMETHING.search(name):
        return kit, 'is on foot; for a rider, put a mount such as "on a horse" in the kit.'
    if (body := word_for(squeezed(name))) in BODIES and body != "minifig":
        return kit, f'is a minifig on foot; for a {body}, put "{body}" in the kit.'
    return kit, ""


def _alone(kit: Kit) -> str:
    return "armed" if kit.items else "riderless"


def _needs_hands(kit: Kit) -> bool:
    in_hand = any(GADGETS[item.gadget].hands for item in kit.items)
    return in_hand or kit.hero or kit.leader or kit.kung_fu


def kit_for_a_list(name: str, kit: Kit) -> str:
    """The kit, spelled so that a list reads it back as it is and has nothing to remark."""
    text = format_kit(kit)
    if not with_rider(name, text)[1]:
        return text
    if kit.body == "minifig":
        return f"{text}, on foot"
    return f"{_alone(kit)} {text}"
