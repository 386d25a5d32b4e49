"""The GM's corrections of the words on a sheet."""

from collections.abc import Iterator
from typing import Literal, get_args

from gamenight.core import (
    Chapter,
    Choice,
    Command,
    Context,
    Data,
    Id,
    Line,
    Offer,
    Pick,
    Refusal,
    Seat,
    Text,
    describe_change,
    refuse,
)
from gamenight.core.records import NAME_LENGTH
from gamenight.games.minimus.model import cast, lookup
from gamenight.games.minimus.model.characters import abilities, corrections, sheets
from gamenight.games.minimus.model.limits import need_room
from gamenight.games.minimus.model.people import names
from gamenight.games.minimus.model.wording import tidy
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.people import (
    MAX_ABILITIES,
    MAX_EVENTS,
    MAX_SKILLS,
    Actor,
    Character,
    Npc,
    Skill,
)

chapter = Chapter[State]()


Wording = Literal["name", "role", "flaw", "skill", "ability", "event", "goal"]


class CorrectText(Command):
    """The GM corrects words on a sheet.

    `of` is the goal's id, or the old words. An empty `of` adds, and an empty `to` removes.
    """

    actor: Id
    what: Wording
    to: Line
    of: Line = ""


def _reword_skill(actor: Actor, old: str, new: str) -> None:
    if not old:
        need_room(actor.skills, MAX_SKILLS, "skills on one sheet")
        actor.skills.append(Skill(new, 1))
    elif new:
        corrections.skill_of(actor, old).name = new
    else:
        actor.skills.remove(corrections.skill_of(actor, old))
    sheets.must_differ((skill.name for skill in actor.skills), "skill")


def _reword_ability(actor: Actor, old: str, new: str) -> None:
    if not old:
        need_room(actor.abilities, MAX_ABILITIES, "abilities on one sheet")
        actor.abilities.append(sheets.new_ability(new))
    elif new:
        abilities.ability_of(actor, old).name = sheets.new_ability(new).name
    else:
        actor.abilities.remove(abilities.ability_of(actor, old))
    sheets.must_differ((ability.name for ability in actor.abilities), "ability")


def _reword_event(character: Character, old: str, new: str) -> None:
    if not old:
        need_room(character.events, MAX_EVENTS, "life events")
        character.events.append(new)
    elif old in character.events:
        place = character.events.index(old)
        character.events[place : place + 1] = [new] if new else []
    else:
        raise Refusal("There is no such life event.")


def _reword_story(actor: Actor, what: Wording, of: str, new: str) -> str:
    """Rewords what only a character has, and returns the words that were there."""
    if not isinstance(actor, Character):
        raise Refusal(f"An NPC has no {what}.")
    if what == "event":
        old = of
        _reword_event(actor, old, new)
    elif what == "goal":
        goal = lookup.get(actor.goals, of, "goal")
        old = goal.text
        goal.text = new
        actor.goals = [each for each in actor.goals if each.text]
    elif what == "flaw":
        old = actor.flaw
        actor.flaw = new
        actor.awaits_flaw = False
    else:
        old = actor.role
        actor.role = new
    return old


def _quoted(words: str) -> str:
    return f"“{words}”" if words else "nothing"


@chapter.rule
def correct_text(state: State, seat: Seat, command: CorrectText, ctx: Context) -> None:
    actor = corrections.subject(state, seat, command.actor)
    what = command.what
    old = command.of.strip()
    new = tidy(command.to)
    may_be_empty = what in ("role", "flaw") or (old and what != "name")
    if not new and not may_be_empty:
        raise Refusal(f"Type the new {what}.")
    if len(new) > NAME_LENGTH and what in ("name", "role", "skill", "ability"):
        raise Refusal(f"That {what} is longer than {NAME_LENGTH} characters.")
    if what == "name":
        if isinstance(actor, Npc) and actor.on_map:
            refuse(names.why_name_is_taken(state.desk.map.people, new, by=actor.on_map.person))
        corrections.tell(
            state, ctx, actor, describe_change(what, _quoted(actor.name), _quoted(new))
        )
        actor.name = new
        return
    if what == "skill":
        _reword_skill(actor, old, new)
    elif what == "ability":
        _reword_ability(actor, old, new)
    else:
        old = _reword_story(actor, what, old, new)
    corrections.tell(state, ctx, actor, describe_change(what, _quoted(old), _quoted(new)))


_WHAT_BLANK = Pick("what", "What", [Choice(each, each.capitalize()) for each in get_args(Wording)])


@chapter.offers
def offers(state: State, seat: Seat) -> Iterator[Offer]:
    if not seat.is_host or not (actors := cast.everyone(state)):
        return
    who = Pick("actor", "Who", cast.choices(actors))
    name = Text("to", "Name", max_length=NAME_LENGTH)
    yield Offer.of(CorrectText, "Rename", who, name, what="name")
    yield Offer.of(
        CorrectText,
        "Correct some words",
        who,
        _WHAT_BLANK,
        Data("of", "The goal's id, or the old words"),
        Text("to", "New words"),
    )
