"""Tells the table what a correction changed."""

from gamenight.core import Audience, Context, Facts, describe_changes

FIELD_NAMES = {
    "hp": "hit points",
    "max_hp": "maximum hit points",
    "dice": "damage dice",
    "family": "looks",
}


def _by_name(facts: Facts) -> Facts:
    return {FIELD_NAMES.get(key, key.replace("_", " ")): value for key, value in facts.items()}


def tell_changes(ctx: Context, audience: Audience, whose: str, before: Facts, after: Facts) -> None:
    """Logs each fact that differs. Facts are keyed by their fields."""
    changes = describe_changes(_by_name(before), _by_name(after))
    text = f"The GM corrects {whose}: {'; '.join(changes) or 'nothing changes'}."
    ctx.tell(audience, text, kind="correction", rule="corrections")
