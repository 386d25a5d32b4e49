"""Spending a bennie on a skill for a scene."""

from collections.abc import Iterator

from gamenight.core import (
    Blank,
    Chapter,
    Choice,
    Command,
    Context,
    Id,
    Name,
    Offer,
    Pick,
    Seat,
    Text,
    refuse,
)
from gamenight.core.records import NAME_LENGTH
from gamenight.games.minimus.model import cast, lookup
from gamenight.games.minimus.model.characters import purse
from gamenight.games.minimus.model.limits import need_room
from gamenight.games.minimus.model.play import scenes
from gamenight.games.minimus.model.rolls.numbers import BOOST, MAX_BOOSTS
from gamenight.games.minimus.model.wording import tidy
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.people import MAX_SKILLS, Actor, Npc, Skill

chapter = Chapter[State]()


class Boost(Command):
    """Spend a general bennie for +2 on one skill until the scene ends."""

    skill: Name
    actor: Id | None = None


def why_not_boost(state: State, actor: Actor, skill: Skill | None = None) -> str:
    """Why this skill cannot be boosted or, with none named, why no skill can."""
    if why_not := cast.why_not_able(actor):
        return why_not
    if not state.scene:
        return "A boost lasts for a scene, so the GM must open one first."
    if skill and skill.boosts >= MAX_BOOSTS:
        return f"{skill.name} has been boosted twice in this scene, which is the most."
    return purse.why_not_afford(actor, 1, "A boost")


@chapter.rule
def boost(state: State, seat: Seat, command: Boost, ctx: Context) -> None:
    actor = cast.own(state, seat, command.actor)
    skill = lookup.named(actor.skills, command.skill)
    refuse(why_not_boost(state, actor, skill))
    if not skill:
        need_room(actor.skills, MAX_SKILLS, "skills on one sheet")
        skill = Skill(tidy(command.skill), actor.bonus if isinstance(actor, Npc) else 0)
        actor.skills.append(skill)
    purse.pay(actor, 1, "A boost")
    skill.boosts += 1
    text = f"{actor.name} spends a bennie: {skill.name} is +{BOOST * skill.boosts} for this scene."
    ctx.tell(cast.audience(actor), text, kind="bennie", rule="boosts")


@chapter.offers
def offers(state: State, seat: Seat) -> Iterator[Offer]:
    for actor in cast.played_by(state, seat):
        if why_not_boost(state, actor):
            continue
        names = [skill.name for skill in actor.skills if not why_not_boost(state, actor, skill)]
        blank: Blank = Text("skill", "Skill", max_length=NAME_LENGTH)
        if names:
            blank = Pick("skill", "Skill", [Choice(name, name) for name in names])
        boosts = sum(skill.boosts for skill in actor.skills)
        now = f"{scenes.current(state).id}:{actor.id}:{boosts}"
        yield Offer.of(
            Boost, f"Add {BOOST} to a skill{purse.price(1)}", blank, actor=actor.id, answers=now
        )
