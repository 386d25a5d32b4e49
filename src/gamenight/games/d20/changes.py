"""Tells the table what a correction changed."""

from gamenight.core import Audience, Context, listed

Facts = dict[str, object]
WORDS = {"hp": "hit points", "max_hp": "maximum hit points", "dice": "damage dice", "die": "die"}


def _worded(value: object) -> str:
    if isinstance(value, list):
        return listed(value) or "none"
    return {"True": "yes", "False": "no", "": "none"}.get(str(value), str(value))


def tell_changes(ctx: Context, audience: Audience, whose: str, old: Facts, new: Facts) -> None:
    changes = [
        f"{WORDS.get(key, key.replace('_', ' '))} from {_worded(old[key])} to {_worded(value)}"
        for key, value in new.items()
        if value != old[key]
    ]
    text = f"The GM corrects {whose}: {'; '.join(changes) or 'nothing changes'}."
    ctx.tell(audience, text, kind="correction", rule="corrections")
