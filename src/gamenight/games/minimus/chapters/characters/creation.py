"""Making characters together, by passing the sheets to the left."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated

from msgspec import Meta

from gamenight.core import (
    EVERYONE,
    HOST,
    Chapter,
    Choice,
    Command,
    Context,
    Data,
    Forbidden,
    Id,
    Name,
    Offer,
    Pick,
    Refusal,
    Seat,
    Text,
    Wait,
    listed,
    refuse,
)
from gamenight.core.records import NAME_LENGTH
from gamenight.games.minimus.model import cast, lookup
from gamenight.games.minimus.model.characters import sheets
from gamenight.games.minimus.model.characters.growth import GOALS_EACH
from gamenight.games.minimus.model.characters.passing import AWAY, holder, left_of
from gamenight.games.minimus.model.characters.sheets import (
    FRIENDS,
    LISTED_SKILLS,
    MAX_ABILITY_NAME,
    RELATIONSHIPS,
)
from gamenight.games.minimus.model.wording import name_key, tidy
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.people import (
    MAX_SKILLS,
    Character,
    Label,
    Sentence,
    Skill,
    Stage,
)

chapter = Chapter[State]()
EVENTS = {
    "childhood": "In childhood",
    "adolescence": "In adolescence",
    "adulthood": "As an adult",
    "theme_one": "Tied to the theme",
    "theme_two": "Also tied to the theme",
}
TASKS: dict[Stage, str] = {
    "events": "to write five life events for {}",
    "skills": "to list seven skills for {}",
    "abilities": "to give {} two special abilities",
    "choice": "to choose between a flaw and an ability for {}",
    "ranks": "to place twelve ranks for {}",
    "ties": "to write relationships, goals and a secret for {}",
}


class StartCharacter(Command):
    """A player starts a blank sheet, to be filled in as it goes round the table."""

    name: Name
    role: Label = ""


class WriteEvents(Command):
    """Write a new character's five life events, and pass the sheet to the left."""

    childhood: Sentence
    adolescence: Sentence
    adulthood: Sentence
    theme_one: Sentence
    theme_two: Sentence
    character: Id | None = None


class ListSkills(Command):
    """List seven skills, from the rulebook or invented, on the sheet that was passed to you."""

    character: Id
    skills: Annotated[list[Name], Meta(max_length=MAX_SKILLS)]


class GiveAbilities(Command):
    """Write two special abilities on the sheet that was passed to you, and hand it back."""

    character: Id
    first: Name
    second: Name


class TakeFlaw(Command):
    """Keep both abilities, and let the GM assign a flaw."""

    character: Id | None = None


class GiveUpAbility(Command):
    """Give up one of a new character's two abilities, and so have no flaw."""

    ability: Name
    character: Id | None = None


class PlaceRanks(Command):
    """Place a new character's twelve ranks: from one to four in each skill, by the skill's name."""

    ranks: sheets.Ranks
    character: Id | None = None


class FinishCharacter(Command):
    """Bring a new character into play, once it has three relationships, two goals and a secret.

    The GM may finish a sheet that lacks them.
    """

    character: Id | None = None


def _may_write_on(seat: Seat, character: Character) -> bool:
    return seat.is_host or holder(character) == seat.id


def _sheet_at(state: State, seat: Seat, character_id: str | None, stage: Stage) -> Character:
    """The sheet that a command is for, which must be at this step and in this seat's hands."""
    if character_id is None:
        character = cast.own_character(state, seat, None)
    else:
        character = lookup.get(state.characters, character_id, "character")
    if character.stage != stage:
        raise Refusal(f"{character.name}'s sheet is not at that step.")
    if not _may_write_on(seat, character):
        raise Forbidden(f"Someone else has {character.name}'s sheet now.")
    return character


def _pass_sheet(state: State, ctx: Context, character: Character, news: str) -> None:
    character.stage = stage = sheets.step_after(character, character.stage)
    character.passed_to = left_of(state, character, holder(character)) if stage in AWAY else None
    if character.seat:
        news += f" The sheet goes to {ctx.name_of(holder(character))}."
    ctx.tell(cast.edit_audience(state, character), news, rule="creation")


def why_not_start(state: State, seat: Seat) -> str:
    if seat.is_host:
        return "The GM types in whole sheets, for players to claim."
    return sheets.why_not_take_one(state, seat.id) or sheets.why_no_room_for_one(state)


@chapter.rule
def start_character(state: State, seat: Seat, command: StartCharacter, ctx: Context) -> None:
    refuse(why_not_start(state, seat))
    name = tidy(command.name)
    role = tidy(command.role)
    state.characters.append(
        Character(id=ctx.new_id(), name=name, role=role, seat=seat.id, stage="events")
    )
    text = f"{seat.name} will play {name}{f', {role}' if role else ''}."
    ctx.tell(EVERYONE, text, rule="creation")


@chapter.rule
def write_events(state: State, seat: Seat, command: WriteEvents, ctx: Context) -> None:
    character = _sheet_at(state, seat, command.character, "events")
    character.events = [tidy(getattr(command, field)) for field in EVENTS]
    _pass_sheet(state, ctx, character, f"{character.name} has a past.")


@chapter.rule
def list_skills(state: State, seat: Seat, command: ListSkills, ctx: Context) -> None:
    character = _sheet_at(state, seat, command.character, "skills")
    sheets.must_differ(command.skills, "skill")
    if len(command.skills) != sheets.SKILLS:
        raise Refusal(f"List seven skills, not {len(command.skills)}.")
    character.skills = [Skill(tidy(name), 1) for name in command.skills]
    names = listed(skill.name for skill in character.skills)
    _pass_sheet(state, ctx, character, f"{seat.name} gives {character.name} {names}.")


@chapter.rule
def give_abilities(state: State, seat: Seat, command: GiveAbilities, ctx: Context) -> None:
    character = _sheet_at(state, seat, command.character, "abilities")
    sheets.must_differ([command.first, command.second], "ability")
    character.abilities = [sheets.new_ability(command.first), sheets.new_ability(command.second)]
    names = listed(ability.name for ability in character.abilities)
    _pass_sheet(state, ctx, character, f"{seat.name} makes {character.name} {names}")


@chapter.rule
def take_flaw(state: State, seat: Seat, command: TakeFlaw, ctx: Context) -> None:
    character = _sheet_at(state, seat, command.character, "choice")
    character.stage = "ranks"
    character.awaits_flaw = not character.flaw
    text = f"{character.name} keeps both abilities, and takes a flaw."
    ctx.tell(cast.edit_audience(state, character), text, rule="flaws")


@chapter.rule
def give_up_ability(state: State, seat: Seat, command: GiveUpAbility, ctx: Context) -> None:
    character = _sheet_at(state, seat, command.character, "choice")
    if not (ability := lookup.named(character.abilities, command.ability)):
        raise Refusal(f"{character.name} has no ability called “{command.ability}”.")
    character.abilities.remove(ability)
    character.stage = "ranks"
    character.flaw = ""
    text = f"{character.name} gives up {ability.name} and has no flaw."
    ctx.tell(cast.edit_audience(state, character), text, rule="flaws")


@chapter.rule
def place_ranks(state: State, seat: Seat, command: PlaceRanks, ctx: Context) -> None:
    character = _sheet_at(state, seat, command.character, "ranks")
    ranks = {name_key(name): rank for name, rank in command.ranks.items()}
    if ranks.keys() != {name_key(skill.name) for skill in character.skills}:
        raise Refusal(f"Give a rank to each of {listed(s.name for s in character.skills)}.")
    sheets.must_be_starting_ranks(list(ranks.values()))
    for skill in character.skills:
        skill.rank = ranks[name_key(skill.name)]
    character.stage = "ties"
    text = f"{character.name}'s twelve ranks are placed."
    ctx.tell(cast.edit_audience(state, character), text, rule="creation")


def why_not_finish(seat: Seat, character: Character) -> str:
    """What the last step still lacks. The GM may finish a sheet without it."""
    if seat.is_host:
        return ""
    missing = []
    attitudes = Counter(person.attitude for person in character.relationships)
    if attitudes != {"likes": FRIENDS, "dislikes": RELATIONSHIPS - FRIENDS}:
        missing.append("three relationships (two who like you, one who does not)")
    if len(character.goals) < GOALS_EACH:
        missing.append("two goals")
    if not character.secret:
        missing.append("a secret")
    return f"The sheet needs {listed(missing)}." if missing else ""


@chapter.rule
def finish_character(state: State, seat: Seat, command: FinishCharacter, ctx: Context) -> None:
    character = _sheet_at(state, seat, command.character, "ties")
    refuse(why_not_finish(seat, character))
    character.stage = "ready"
    sheets.enter_play(state, ctx, character)


def _step_offers(seat: Seat, character: Character) -> Iterable[Offer]:
    def offer(command: type[Command], label: str, *blanks: Text | Pick | Data) -> Sequence[Offer]:
        return [Offer.of(command, label, *blanks, character=character.id)]

    match character.stage:
        case "events":
            return offer(WriteEvents, "Pass the sheet left", *(Text(*e) for e in EVENTS.items()))
        case "skills":
            skills = [Choice(name, name) for name in LISTED_SKILLS]
            blank = Pick("skills", "Seven skills", skills, least=sheets.SKILLS, most=sheets.SKILLS)
            return offer(ListSkills, "Pass the sheet on", blank)
        case "abilities":
            blanks = (
                Text(f, f"{f.title()} ability", max_length=MAX_ABILITY_NAME)
                for f in ("first", "second")
            )
            return offer(GiveAbilities, "Hand the sheet back", *blanks)
        case "choice":
            held = [Choice(ability.name, ability.name) for ability in character.abilities]
            give_up = offer(GiveUpAbility, "Give one up", Pick("ability", "Give up", held))
            keep = "Keep both, and the flaw" if character.flaw else "Keep both, and take a flaw"
            return [*offer(TakeFlaw, keep), *(give_up if held else [])]
        case "ranks":
            return offer(PlaceRanks, "Place the ranks", Data("ranks", "A rank for each skill"))
        case _:
            why_not = why_not_finish(seat, character)
            return [Offer.of(FinishCharacter, "Finish", why_not=why_not, character=character.id)]


@chapter.offers
def offers(state: State, seat: Seat) -> Iterator[Offer]:
    if not why_not_start(state, seat):
        yield Offer.of(
            StartCharacter,
            "Make a character",
            Text("name", "Name", max_length=NAME_LENGTH),
            Text("role", "Role", optional=True, max_length=NAME_LENGTH),
        )
    for character in state.characters:
        if character.stage != "ready" and _may_write_on(seat, character):
            yield from _step_offers(seat, character)


@chapter.waits(urgency=0)
def waits(state: State) -> Iterator[Wait]:
    for character in state.characters:
        if character.stage != "ready" and character.seat:
            what = TASKS[character.stage].format(character.name)
            default = FinishCharacter(character.id) if character.stage == "ties" else None
            step = f"sheet-{character.id}-{character.stage}"
            yield Wait(step, (holder(character),), what, default)
        if character.awaits_flaw:
            yield Wait(f"flaw-{character.id}", (HOST,), f"to give {character.name} a flaw")
