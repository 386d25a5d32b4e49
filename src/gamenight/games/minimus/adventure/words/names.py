"""Telling names from other words, and finding the people whom they mean."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from gamenight.core.adventure import key_of
from gamenight.core.records import NAME_LENGTH
from gamenight.core.text.plurals import is_plural
from gamenight.games.minimus.adventure.words.vocabulary import (
    DETERMINERS,
    FUNCTION_WORDS,
    NAMES_IN_S,
    NAMES_THAT_ARE_WORDS,
    NOT_NAMES,
    PARTICLES,
    SHORT_TITLES,
    TITLES,
    TITLES_OF_WIVES,
)

MAX_NAME_WORDS = 6
_WORD = re.compile(r"\w+(?:[-'’](?![sS]\b)\w+)*|['’][sS]\b|[^\w\s]")
_SHORT_TITLE = re.compile(rf"\b({'|'.join(SHORT_TITLES)})\.")
_NAME = re.compile(r"[^\W\d_][\w'’-]*\.?(?: (?:[\w'’-]+\.?|[\"“][\w ]+[\"”]))*")


@lru_cache(maxsize=8192)
def words_of(name: str) -> tuple[str, ...]:
    """
    >>> words_of("Dr. Finch’s boy")
    ('dr', 'finch', "'s", 'boy')
    """
    return tuple(each for each in _WORD.findall(key_of(name)) if each != ".")


@lru_cache(maxsize=8192)
def _own_words(words: tuple[str, ...]) -> tuple[str, ...]:
    """The words that can stand for the whole name. "Halfdan's son" has none."""
    if "'s" in words:
        return ()
    while words and words[0] in TITLES:
        words = words[1:]
    end = next((at for at, word in enumerate(words) if word in ("of", "the")), len(words))
    return tuple(
        word
        for word in words[:end]
        if word[0].isalpha() and word not in FUNCTION_WORDS and word not in PARTICLES
    )


def first_name(name: str) -> str:
    return next(iter(_own_words(words_of(name))), "")


def has_shape_of_name(text: str) -> bool:
    """Whether words may name someone who is being introduced, as "the old miller" may."""
    words = words_of(text)
    if len(text) > NAME_LENGTH or len(text.split()) > MAX_NAME_WORDS or not _NAME.fullmatch(text):
        return False
    inside = set(words) - {"the"}
    if not inside or not inside.isdisjoint(FUNCTION_WORDS) or inside <= NOT_NAMES:
        return False
    return is_capitalised(text) or len(words) <= (3 if words[0] == "the" or "'s" in words else 2)


def is_capitalised(text: str) -> bool:
    words = text.split()
    return all(not word[0].islower() or word in PARTICLES for word in words[:-1]) and (
        not words[-1][0].islower()
    )


def is_a_group(text: str) -> bool:
    """
    >>> [is_a_group(each) for each in ("Vikings", "The Gundersons", "Ines", "Tom Banks")]
    [True, True, False, False]
    """
    words = [word for word in words_of(text) if word != "the"]
    if not {"family", "clan", "house", "household", "crew", "gang", "folk"}.isdisjoint(words):
        return True
    if len(words) != 1 or words[0] in NAMES_IN_S or words[0].endswith(("as", "os")):
        return False
    return is_plural(words[0]) and (len(words[0]) > 3 and words[0] != "carmen")


class Names:
    """Everyone's names, and the ids that they stand for."""

    def __init__(self) -> None:
        self._whole: dict[tuple[str, ...], list[str]] = defaultdict(list)
        self._by_word: dict[str, list[str]] = defaultdict(list)
        self._openers: set[str] = set()
        self._words: dict[str, tuple[str, ...]] = {}

    def add(self, person: str, name: str) -> None:
        """Files a person under a name, besides any that they have."""
        words = words_of(name)
        self._words[person] = words
        self._openers.update(words[:1])
        for ids in (self._whole[words], *(self._by_word[word] for word in _own_words(words))):
            if person not in ids:
                ids.append(person)

    def settle(self, name: str, person: str) -> None:
        """From now on this name means this person, whoever else has it."""
        self._whole[words_of(name)] = [person]
        self._openers.update(words_of(name)[:1])

    def forget(self, person: str) -> None:
        for ids in (*self._whole.values(), *self._by_word.values()):
            if person in ids:
                ids.remove(person)

    def exactly(self, name: str) -> list[str]:
        return list(self._whole.get(words_of(name), ()))

    def meant_by(self, name: str) -> list[str]:
        """Everyone whom a name, or a part of one, may mean."""
        if len(name) > NAME_LENGTH:
            return []
        words = words_of(name)
        bare = words[1:] if words[:1] == ("the",) else ("the", *words)
        if whole := self._whole.get(words) or self._whole.get(bare):
            return list(whole)
        own = _own_words(words)
        if not own or not set(words) <= {*own, *TITLES}:
            return []
        return [each for each in self._by_word.get(own[0], ()) if self._fits(each, name)]

    def _fits(self, person: str, name: str) -> bool:
        words = words_of(name)
        known = self._words[person]
        own = _own_words(words)
        known_own = _own_words(known)
        titles = set(words) - set(own)
        if set(words) <= set(known):
            return True
        if titles & TITLES_OF_WIVES or "the" in titles or (titles and known[0] in TITLES):
            return False
        is_fuller = len(known) == 1 and len(own) == 2 and is_capitalised(name)
        return set(own) <= set(known_own) or is_fuller

    def named_in(self, text: str) -> Iterator[str]:
        """The people whom a text names beyond doubt, in order."""
        typed = _WORD.findall(_SHORT_TITLE.sub(r"\1", text))
        words = [each.lower() if each.isascii() else key_of(each) for each in typed]
        is_lower = text.islower()
        at = 0
        while at < len(words):
            if words[at] not in self._openers and words[at] not in self._by_word:
                at += 1
                continue
            size, ids = self._whole_at(words, at)
            if size < 2:
                ids = ids or self._by_word.get(words[at], [])
                is_whole = size == 1
                size = 1
                if len(ids) == 1 and not self._stands_for(ids[0], typed, at, is_whole, is_lower):
                    ids = []
            if len(ids) == 1:
                yield ids[0]
            at += size

    def _whole_at(self, words: list[str], at: int) -> tuple[int, list[str]]:
        for size in range(min(MAX_NAME_WORDS, len(words) - at), 0, -1):
            if ids := self._whole.get(tuple(words[at : at + size])):
                return size, ids
        return 0, []

    def _stands_for(
        self, person: str, typed: list[str], at: int, is_whole: bool, is_lower: bool
    ) -> bool:
        """Whether the one word at `at` is this person, and not a thing or a namesake."""
        word = typed[at]
        key = key_of(word)
        before = typed[at - 1] if at else "."
        after = typed[at + 1] if at + 1 < len(typed) else "."
        known = self._words[person]
        is_first = _own_words(known)[:1] == (key,)
        if key in FUNCTION_WORDS:
            return False
        if before.casefold() in DETERMINERS - {"that", "her"}:
            is_thing = key in NAMES_THAT_ARE_WORDS and word.islower()
            return (is_whole or known == ("the", key)) and not is_thing
        if word.islower():
            return key not in NAMES_THAT_ARE_WORDS and (is_first or is_lower)
        if key in ("will", "may", "mark", "grant") and not before[0].isalnum():
            return after.islower() and after not in FUNCTION_WORDS - {"and", "is", "has"}
        if before.casefold() in TITLES_OF_WIVES and before.istitle():
            return False
        if is_first and known[0] in TITLES and at > 1 and typed[at - 2][0].isalnum():
            return not self._is_a_strangers(before)
        if is_first:
            has_surname = len(_own_words(known)) > 1
            return not (has_surname and self._is_a_strangers(after))
        return not self._is_a_strangers(before)

    def _is_a_strangers(self, word: str) -> bool:
        """Whether a word beside a name makes it somebody else's, as in "Thorsten Harrow"."""
        key = key_of(word)
        is_common = key in FUNCTION_WORDS or key in TITLES
        return word.istitle() and not is_common and not self._by_word.get(key)
