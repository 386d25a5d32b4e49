"""Tidying and comparing the words that people type."""


def tidy(text: str) -> str:
    """The text with single spaces, and none at its ends."""
    return " ".join(text.split())


def name_key(name: str) -> str:
    """What a skill's or an ability's name is compared by: no case, spacing or exclamation mark."""
    return tidy(name).casefold().rstrip("! ").replace("defence", "defense")


def same_name(one: str, other: str) -> bool:
    return one.casefold().split() == other.casefold().split()


def sentence(text: str) -> str:
    """The text with a full stop, unless it already ends a sentence."""
    text = text.strip()
    return text if text.endswith((".", "!", "?", "…", "”")) else f"{text}."
