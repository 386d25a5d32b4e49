"""Spending a bennie on a skill for a scene."""

from collections.abc import Iterator

from gamenight.core import (
    Chapter,
    Choice,
    Command,
    Context,
    Id,
    Name,
    Offer,
    Pick,
    Refusal,
    Seat,
    Text,
)
from gamenight.games.minimus.model import cast, lookup
from gamenight.games.minimus.model.characters import purse
from gamenight.games.minimus.model.limits import need_room
from gamenight.games.minimus.model.rolls.numbers import BOOST, MAX_BOOSTS
from gamenight.games.minimus.model.wording import tidy
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.people import MAX_SKILLS, Npc, Skill

chapter = Chapter[State]()


class Boost(Command):
    """A general bennie buys +2 on one skill for the scene."""

    skill: Name
    actor: Id | None = None


@chapter.rule
def boost(state: State, seat: Seat, command: Boost, ctx: Context) -> None:
    actor = cast.own(state, seat, command.actor)
    cast.must_be_able(actor)
    if not state.scene:
        raise Refusal("A boost lasts for a scene, so the GM must open one first.")
    if not (skill := lookup.named(actor.skills, command.skill)):
        need_room(actor.skills, MAX_SKILLS, "skills on one sheet")
        skill = Skill(tidy(command.skill), actor.bonus if isinstance(actor, Npc) else 0)
        actor.skills.append(skill)
    if skill.boosts >= MAX_BOOSTS:
        raise Refusal(f"{skill.name} has been boosted twice in this scene, which is the most.")
    purse.pay(actor, 1, "A boost")
    skill.boosts += 1
    text = f"{actor.name} spends a bennie: {skill.name} is +{BOOST * skill.boosts} for this scene."
    ctx.tell(cast.audience(actor), text, kind="bennie", rule="boosts")


@chapter.offers
def offers(state: State, seat: Seat) -> Iterator[Offer]:
    for actor in cast.played_by(state, seat):
        if state.scene and actor.bennies and actor.condition == "able":
            skills = [Choice(s.name, s.name) for s in actor.skills if s.boosts < MAX_BOOSTS]
            yield Offer.of(
                Boost,
                "Boost a skill" + purse.price(1),
                Pick("skill", "Skill", skills) if skills else Text("skill", "Skill", max_length=80),
                actor=actor.id,
                answers=f"{state.scene.id}:{actor.id}:{sum(s.boosts for s in actor.skills)}",
            )
