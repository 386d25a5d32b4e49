"""The GM may change anything about a monster, also in mid-fight."""

from collections.abc import Iterator

from msgspec.structs import replace

from gamenight.core import (
    EVERYONE,
    GM,
    Chapter,
    Command,
    Context,
    Facts,
    Flag,
    Id,
    Line,
    Name,
    Number,
    Offer,
    Pick,
    PictureBlank,
    PictureId,
    Seat,
    Text,
)
from gamenight.core.records import NAME_LENGTH
from gamenight.games.d20.model.choices import foe_choices, word_choices
from gamenight.games.d20.model.correction_log import tell_changes
from gamenight.games.d20.model.monsters.families import family_named, family_of
from gamenight.games.d20.model.monsters.monster_numbers import refit
from gamenight.games.d20.model.monsters.pictures import lookalikes
from gamenight.games.d20.model.monsters.scene_monsters import (
    bring_into_sight,
    locate_monster,
    names_with_counts,
    namesakes,
)
from gamenight.games.d20.state import Monster, State
from gamenight.games.d20.state.limits import (
    MAX_DICE,
    MAX_HP,
    MAX_MONSTER_LEVEL,
    MAX_SIZE,
    MAX_TARGET,
    Conditions,
    DiceCount,
    Die,
    HitPoints,
    MaxHitPoints,
    MonsterLevel,
    RoundNumber,
    Size,
    Target,
    Title,
)
from gamenight.games.d20.state.terms import (
    CONDITIONS,
    FAMILIES,
    MONSTER_STATS,
    TARGETS,
    Affliction,
    Family,
    display_name,
)

chapter = Chapter[State]()
PUBLIC = (*TARGETS, "dice", "die", "out_of_reach", "challenged", "family")
SECRET = ("special", "inflicts", "notes", "hidden", "arrives")
LINKED = ("name", "level", "size", "hp", "max_hp", "conditions")
"""Public too, but more than a matter of setting one field."""


class EditMonster(Command):
    """The GM changes a monster. A new level or size moves the numbers that follow from it.

    Only the values given change.
    With `alike`, so do the others of the same name that are in the same place and arrive with it.
    Those of them that are defeated stay so.

    A `picture` goes to all of the same name in the same place even without `alike`, but not from
    one that is out of sight to one that is in sight.
    """

    monster: Id
    alike: bool = False
    name: Name | None = None
    level: MonsterLevel | None = None
    size: Size | None = None
    hp: HitPoints | None = None
    max_hp: MaxHitPoints | None = None
    attack: Target | None = None
    special_attack: Target | None = None
    armor_class: Target | None = None
    save: Target | None = None
    dice: DiceCount | None = None
    die: Die | None = None
    special: Title | None = None
    inflicts: Affliction | None = None
    notes: Line | None = None
    conditions: Conditions | None = None
    challenged: bool | None = None
    hidden: bool | None = None
    out_of_reach: bool | None = None
    arrives: RoundNumber | None = None
    picture: PictureId | None = None
    family: Family | None = None


def _facts(monster: Monster, *, secret: bool = False) -> Facts:
    fields = LINKED + PUBLIC + SECRET if secret else LINKED + PUBLIC
    return {field: getattr(monster, field) for field in fields} | {"family": family_of(monster)}


def _apply(state: State, monster: Monster, command: EditMonster) -> None:
    if command.level is not None or command.size:
        level = monster.level if command.level is None else command.level
        refit(state.house, monster, level, command.size or monster.size)
    typed = {stat for stat in MONSTER_STATS if getattr(command, stat) is not None}
    typed.update(monster.typed)
    if (command.hp or 0) > monster.max_hp:
        typed.add("max_hp")
    monster.typed = [stat for stat in MONSTER_STATS if stat in typed]
    if command.max_hp is not None:
        wounds = monster.max_hp - monster.hp
        monster.hp = max(1, command.max_hp - wounds) if monster.hp else 0
        monster.max_hp = command.max_hp
    if command.hp is not None:
        monster.hp = command.hp
        monster.max_hp = max(command.hp, monster.max_hp)
    for key in PUBLIC + SECRET:
        if (value := getattr(command, key)) is not None:
            setattr(monster, key, value)
    if command.name and not family_named(command.name):
        monster.family = monster.family or family_named(monster.name)  # An ogre called Bob.
    monster.name = (command.name or monster.name).strip()
    if command.conditions is not None:
        monster.conditions = list(dict.fromkeys(command.conditions))
    if not monster.hp:
        monster.conditions = []
        monster.challenged = False


def _give_picture(
    state: State, chosen: Monster, takers: list[Monster], picture: str, ctx: Context
) -> None:
    in_sight = {monster.id for monster in state.stage.monsters if monster.in_sight}
    is_seen = any(each.id in in_sight and each.picture != picture for each in takers)
    for monster in takers:
        monster.picture = picture
    what = "has a new picture" if picture else "has no picture now"
    ctx.tell(EVERYONE if is_seen else GM, f"{chosen.name} {what}.")


@chapter.rule
def edit_monster(state: State, seat: Seat, command: EditMonster, ctx: Context) -> None:
    seat.must_be_host("change a monster")
    chosen, place = locate_monster(state, command.monster)
    on_stage = place is state.stage.monsters
    renamed = []
    revealed = []
    edited = namesakes(chosen, place) if command.alike else [chosen]
    for monster in edited:
        label = monster.label
        seen = on_stage and monster.in_sight
        public = _facts(monster)
        with_secrets = _facts(monster, secret=True)
        stays_down = not monster.hp and monster is not chosen
        _apply(state, monster, replace(command, hp=None) if stays_down else command)
        now_seen = on_stage and monster.in_sight
        if seen and now_seen and public != _facts(monster):
            tell_changes(ctx, EVERYONE, label, public, _facts(monster))
            if public["name"] != monster.name:
                renamed.append(monster)
        elif monster is chosen and (
            command.picture is None or with_secrets != _facts(monster, secret=True)
        ):
            # Hiding is told to the GM alone, so that no screen points at what is missing.
            tell_changes(ctx, GM, label, with_secrets, _facts(monster, secret=True))
        if now_seen and not seen:
            revealed.append(monster)
    bring_into_sight(state, renamed + revealed)
    if revealed:
        ctx.reveal()
        text = f"Now in sight: {names_with_counts(revealed)}."
        ctx.tell(EVERYONE, text, rule="hidden", story="beat" if state.fight else None)
    if command.picture is not None:
        _give_picture(state, chosen, edited + lookalikes(chosen, place), command.picture, ctx)


@chapter.offers
def offers(state: State, seat: Seat) -> Iterator[Offer]:
    if not seat.is_host or not state.stage.monsters:
        return
    which = Pick("monster", "Monster", foe_choices(state.stage.monsters))
    flags = Flag("hidden", "Hidden"), Flag("out_of_reach", "Out of reach")
    yield Offer.of(EditMonster, "Hide, reveal or move a monster", which, *flags)
    portrait = PictureBlank("picture", "Portrait", portrait=True)
    yield Offer.of(EditMonster, "Give a monster a portrait", which, portrait)
    yield Offer.of(
        EditMonster,
        "Change a monster",
        which,
        Flag("alike", "And all of the same name"),
        Text("name", "Name", optional=True, max_length=NAME_LENGTH),
        Number("level", "Level", 0, MAX_MONSTER_LEVEL, optional=True),
        Number("size", "Counts as", 1, MAX_SIZE, optional=True),
        Number("hp", "Hit points", 0, MAX_HP, optional=True),
        *(Number(target, display_name(target), 0, MAX_TARGET, optional=True) for target in TARGETS),
        Pick("family", "Looks like", word_choices(FAMILIES), optional=True),
        Number("dice", "Damage dice", 0, MAX_DICE, optional=True),
        Pick(
            "conditions",
            "Conditions",
            word_choices(CONDITIONS),
            optional=True,
            most=len(CONDITIONS),
        ),
    )
