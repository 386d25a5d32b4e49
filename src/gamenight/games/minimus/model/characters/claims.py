"""Bennies that have been asked for, and the one that a flaw earns."""

from gamenight.core import EVERYONE, Context
from gamenight.games.minimus.model import lookup
from gamenight.games.minimus.model.characters import purse
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.people import MAX_GOAL_BENNIES, Character
from gamenight.games.minimus.state.steps import Claim


def has_claim(state: State, character: str, kind: str, goal: str | None = None) -> bool:
    return any((c.character, c.kind, c.goal) == (character, kind, goal) for c in state.claims)


def drop_claims(state: State, character: Character, kind: str, goal: str | None = None) -> None:
    wanted = (character.id, kind, goal)
    state.claims = [c for c in state.claims if (c.character, c.kind, c.goal) != wanted]


def flaw_is_due(state: State, character: Character) -> bool:
    return bool(character.flaw and state.scene and character.id not in state.scene.flaws_paid)


def pay_flaw(state: State, ctx: Context, character: Character) -> None:
    """A scene that involves a flaw pays one bennie, with no vote."""
    if state.scene and flaw_is_due(state, character):
        drop_claims(state, character, "flaw")
        state.scene.flaws_paid.append(character.id)
        character.flaw_used_in = state.session
        purse.gain(character, 1)
        text = f"{character.name}'s flaw, “{character.flaw}”, makes trouble and earns a bennie."
        ctx.tell(EVERYONE, text, kind="bennie", rule="flaws", story="beat")


def still_stands(state: State, claim: Claim) -> bool:
    character = lookup.find(state.characters, claim.character)
    if not character or character.condition == "dead":
        return False
    if claim.kind == "goal":
        goal = lookup.find(character.goals, claim.goal)
        return bool(goal and goal.bennies < MAX_GOAL_BENNIES)
    return claim.kind == "nomination" or flaw_is_due(state, character)
