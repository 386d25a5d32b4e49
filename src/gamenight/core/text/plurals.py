"""English plurals, as far as typed lines need them."""

import re

_SINGULAR_ALREADY = re.compile(r"(?i)(?:ss|us|is|'s|’s|cyclops|ceratops|chaos|\bomen|\b\w?\ws)$")
# The first ending that fits is replaced.
_ENDINGS = [
    (re.compile(f"{ending}$", re.IGNORECASE), singular)
    for ending, singular in (
        (r"(m)en", r"\1an"),
        (r"\b([ml])ice", r"\1ouse"),
        (r"\b(g)eese", r"\1oose"),
        (r"\b(child)ren", r"\1"),
        (r"(octopus|walrus|colossus)es", r"\1"),
        (r"(kni|wi)ves", r"\1fe"),
        (r"(wol|el|dwar|thie|cal)ves", r"\1f"),
        (r"(zomb|pix|brown|rook|valkyr|gen|faer|hipp|kelp|bird|cool|bad+)ies", r"\1ie"),
        (r"(\w\w)ies", r"\1y"),
        (r"(axe|apache)s", r"\1"),
        (r"(ch|sh|ss|x|hero)es", r"\1"),
        (r"(\w)s", r"\1"),
    )
]
_AFTER_THE_NOUN = re.compile(r"(?i)[ -](?:of|on|in|at|from|with|by|without)[ -]| \(")


def singular(name: str) -> str:
    """
    >>> [singular(each) for each in ("Wolves", "men-at-arms", "guards of the gate", "Boss")]
    ['Wolf', 'man-at-arms', 'guard of the gate', 'Boss']
    """
    noun = _AFTER_THE_NOUN.split(name)[0]
    if not _SINGULAR_ALREADY.search(noun):
        for ending, replacement in _ENDINGS:
            if ending.search(noun):
                return ending.sub(replacement, noun) + name[len(noun) :]
    return name


def is_plural(name: str) -> bool:
    return singular(name) != name


def singular_forms(word: str) -> tuple[str, ...]:
    """The word, and each that it may be the plural of, to look up in a vocabulary."""
    return word, singular(word), word.removesuffix("s"), word.removesuffix("es")
