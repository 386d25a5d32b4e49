"""Tidying and comparing the words that people type."""


def tidy(text: str) -> str:
    return " ".join(text.split())


def name_key(name: str) -> str:
    """Names of skills and abilities match whatever their case, spacing or exclamation mark."""
    return tidy(name).casefold().rstrip("! ").replace("defence", "defense")


def same_name(one: str, other: str) -> bool:
    return one.casefold().split() == other.casefold().split()


def sentence(text: str) -> str:
    text = text.strip()
    return text if text.endswith((".", "!", "?", "…", "”")) else f"{text}."
