"""Words a correction from the facts as they were before it, and as they are after."""

from collections.abc import Mapping

from gamenight.core.text.words import listed

Facts = dict[str, object]
"""Values by what a player calls them, as in `{"hit points": 7}`."""


def worded(value: object) -> str:
    """A value as the log says it.

    >>> worded(True), worded(2.50), worded(["dazed", "weak"]), worded("")
    ('yes', '2.5', 'dazed and weak', 'none')
    """
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return f"{value:g}"
    if isinstance(value, list | tuple):
        return listed(map(worded, value)) or "none"
    return "none" if value in (None, "") else str(value)


def describe_change(what: str, old: object, new: object) -> str:
    return f"{what} from {worded(old)} to {worded(new)}"


def describe_changes(before: Mapping[str, object], after: Mapping[str, object]) -> list[str]:
    """A phrase for each fact that differs.

    >>> describe_changes({"level": 1, "blessed": False}, {"level": 1, "blessed": True})
    ['blessed from no to yes']
    """
    return [
        describe_change(what, before.get(what), value)
        for what, value in after.items()
        if value != before.get(what)
    ]
