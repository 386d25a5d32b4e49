"""What a drawing of a figure shows."""

import re
from functools import lru_cache

from gamenight.core import Shown
from gamenight.games.minifigz.model.kits.gadgets import mount_of
from gamenight.games.minifigz.model.kits.toys import toy_for
from gamenight.games.minifigz.model.kits.vocabulary import squeezed
from gamenight.games.minifigz.state.kit import Body, GadgetName, Kit
from gamenight.games.minifigz.state.looks import PERSON_LOOKS, Colour, LookName

# In "Skeleton archer" these matter more than the trade that follows.
_PEOPLES = ("skeleton", "zombie", "ghost", "goblin", "alien", "robot", "mermaid", "pirate")
_AFTER_THE_NOUN = re.compile(r"(?i) (?:of|on|in|from|with|riding) ")


class ItemLook(Shown):
    gadget: GadgetName
    called: str


class Look(Shown):
    """It is drawn `like` a toy, in its `colours`, unless the `photo` with that key is at hand."""

    body: Body
    mounted: bool
    mount: Body
    items: list[ItemLook]
    big_melee: bool
    big_ranged: bool
    blocks: int
    hero: bool
    leader: bool
    kung_fu: bool
    fistproof: bool
    flying: bool
    like: LookName
    colours: list[Colour]
    photo: str
    mount_look: "Look | None"


def _look_of(words: list[str]) -> LookName | None:
    toy = toy_for(squeezed("".join(words))) if words else None
    return toy and (toy.look or "plain")


@lru_cache(maxsize=4096)
def suggested_look(name: str) -> LookName:
    """
    >>> [suggested_look(each) for each in ("Red dragons 2", "Dragon slayer", "Skeleton archer")]
    ['dragon', 'plain', 'skeleton']
    >>> [suggested_look(each) for each in ("King Bob", "Pirate's motorbike", "Wizard of the wood")]
    ['king', 'plain', 'wizard']
    """
    words = re.findall(r"[^\W\d_]+(?:['’]s)?", _AFTER_THE_NOUN.split(name)[0])
    words = [word for word in words if not word.endswith(("'s", "’s"))]
    if len(words) > 1 and (whole := _look_of(words[-2:])):
        return whole
    found = [_look_of([word]) for word in reversed(words)]
    if found and found[0] and found[0] not in PERSON_LOOKS:
        return found[0]
    people = [each for each in found if each and each in PERSON_LOOKS]
    return min(people, key=lambda each: each not in _PEOPLES, default="plain")


@lru_cache(maxsize=2048)
def look(kit: Kit, suggested: LookName = "plain") -> Look:
    """`suggested` is for a kit with no look of its own. A horse named King is still a horse."""
    if suggested in PERSON_LOOKS and kit.body not in ("minifig", "big fig"):
        suggested = "plain"
    return Look(
        body=kit.body,
        mounted=kit.mounted,
        mount=kit.mount,
        items=[ItemLook(item.gadget, item.called) for item in kit.items],
        big_melee=any(not weapon.range for weapon in kit.big_weapons),
        big_ranged=any(weapon.range for weapon in kit.big_weapons),
        blocks=kit.blocks,
        hero=kit.hero,
        leader=kit.leader,
        kung_fu=kit.kung_fu,
        fistproof=kit.fistproof,
        flying=kit.flying,
        like=kit.look or suggested,
        colours=list(kit.colours),
        photo=kit.photo,
        mount_look=look(mount_of(kit)) if kit.mounted else None,
    )
