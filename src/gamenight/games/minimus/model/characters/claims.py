"""Bennies that have been asked for, and the one that a flaw earns."""

from gamenight.core import EVERYONE, Context
from gamenight.games.minimus.model import lookup
from gamenight.games.minimus.model.characters import purse
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.people import MAX_GOAL_BENNIES, Character, Goal
from gamenight.games.minimus.state.steps import Claim


def has_claim(state: State, character: str, kind: str, goal: str | None = None) -> bool:
    return any((c.character, c.kind, c.goal) == (character, kind, goal) for c in state.claims)


def drop_claims(state: State, character: Character, kind: str, goal: str | None = None) -> None:
    wanted = (character.id, kind, goal)
    state.claims = [c for c in state.claims if (c.character, c.kind, c.goal) != wanted]


def pay_flaw(state: State, ctx: Context, character: Character) -> None:
    """Pays the one bennie, with no vote, that a scene which involves a flaw earns."""
    if state.scene and not why_not_pay_flaw(state, character):
        drop_claims(state, character, "flaw")
        state.scene.flaws_paid.append(character.id)
        character.flaw_used_in = state.session
        purse.gain(character, 1)
        text = f"{character.name}'s flaw, “{character.flaw}”, makes trouble and earns a bennie."
        ctx.tell(EVERYONE, text, kind="bennie", rule="flaws", story="beat")


def why_not_pay_flaw(state: State, character: Character) -> str:
    if not character.flaw:
        return f"{character.name} has no flaw."
    if not state.scene or character.id in state.scene.flaws_paid:
        return "A flaw pays once in each scene that involves it."
    return ""


def why_not_earn_on(goal: Goal) -> str:
    if goal.bennies >= MAX_GOAL_BENNIES:
        return "That goal holds four bennies, which is the most."
    return ""


def still_stands(state: State, claim: Claim) -> bool:
    """Whether the bennie that was asked for could still be given."""
    character = lookup.find(state.characters, claim.character)
    if not character or character.condition == "dead":
        return False
    if claim.kind == "goal":
        goal = lookup.find(character.goals, claim.goal)
        return goal is not None and not why_not_earn_on(goal)
    return claim.kind == "nomination" or not why_not_pay_flaw(state, character)
