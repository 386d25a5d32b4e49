"""Which of the skills in an NPC's line it attacks and defends with."""

from collections.abc import Sequence

from gamenight.core.text.plurals import singular
from gamenight.core.text.typed_lines import doubt
from gamenight.games.minimus.model import lookup
from gamenight.games.minimus.model.equipment import armory
from gamenight.games.minimus.model.equipment.armory import Gear
from gamenight.games.minimus.model.wording import name_key
from gamenight.games.minimus.state.item_kinds import ItemKind
from gamenight.games.minimus.state.people import Skill

# Everyday names of skills, and the skills in the armory's table that they stand for.
_WEAPON_SKILLS = {
    "archery": ("Bow",),
    **dict.fromkeys(("shooting", "marksmanship"), ("Bow", "Pistol", "Rifle")),
    **dict.fromkeys(("guns", "firearms"), ("Pistol", "Rifle")),
    **dict.fromkeys(("melee", "fencing", "swordsmanship"), ("Knife", "1H Melee", "2H Melee")),
}
_ANY_ATTACK = ("attack", "attacks", "atk", "to hit", "fight", "fighting", "combat")
_UNARMED = ("unarmed", "fists", "brawl", "brawling", "punch", "boxing", "wrestling")
_DEFENDING = ("def", "defend", "dodge", "parry")
_OF_A_BEAST = ("claw", "bite", "fang", "tooth", "talon", "tusk", "sting", "scale")


def _is_weapon(item: Gear, known_kinds: Sequence[ItemKind]) -> bool:
    kind = armory.kind_of(item.name, known_kinds) or armory.NEITHER
    return item.weapon is not None or kind.weapon is not None


def _is_used_with(skill: str, item: Gear, known_kinds: Sequence[ItemKind]) -> bool:
    kind = armory.kind_of(item.name, known_kinds) or armory.NEITHER
    usual = kind.skill or ("2H Melee" if item.two_handed else "1H Melee")
    wanted = singular(skill).casefold()
    if usual in _WEAPON_SKILLS.get(skill.casefold(), ()):
        return True
    return wanted == usual.casefold() or singular(item.name).casefold().endswith(wanted)


def _among(skills: Sequence[Skill], names: Sequence[str]) -> Skill | None:
    return next((skill for skill in skills if name_key(skill.name) in names), None)


def _rename(skills: Sequence[Skill], everyday: Sequence[str], name: str) -> None:
    if (skill := _among(skills, everyday)) and not lookup.named(skills, name):
        skill.name = name


def _must_not_be_a_level(skill: Skill, gear: Sequence[Gear]) -> None:
    """Asks about "claws 4", where the number may be how hard they hit, or how often."""
    thing = skill.name.removesuffix(" level")
    carried = any(armory.is_same_thing(thing, item.name) for item in gear)
    if thing != skill.name or (singular(thing).casefold() in _OF_A_BEAST and not carried):
        raise doubt(
            f"{skill.name} {skill.rank}",
            ("a weapon", f"{thing} weapon {skill.rank}"),
            ("armor", f"{thing} armor {skill.rank}"),
            ("its skill in attacking", f"Attack {skill.rank}"),
        )


def assign_weapon_skills(
    skills: Sequence[Skill],
    gear: Sequence[Gear],
    implied: Sequence[Gear],
    known_kinds: Sequence[ItemKind],
) -> list[Gear]:
    """Gives each weapon its skill, and returns the gear without the `implied` that is not needed.

    An implied weapon is one that only a skill names, as in "Bow 3".
    """
    weapons = [item for item in gear if item not in implied and _is_weapon(item, known_kinds)]
    for skill in skills:
        _must_not_be_a_level(skill, gear)
        for item in weapons:
            if _is_used_with(skill.name, item, known_kinds):
                item.skill = item.skill or skill.name
                gear = [each for each in gear if each not in implied or each.skill != skill.name]
    _rename(skills, _DEFENDING, armory.DEFENSE)
    _rename(skills, _UNARMED, armory.FISTS.skill)
    if not (weapons or implied):
        _rename(skills, (*_ANY_ATTACK, "melee"), armory.FISTS.skill)
    if attack := _among(skills, _ANY_ATTACK):
        for item in weapons:
            item.skill = item.skill or attack.name
    return list(gear)
