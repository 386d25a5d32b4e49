"""Draws the links that the file states. They are in the GM's layer unless marked as public."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import Literal

from gamenight.core.adventure import Block, Section, key_of
from gamenight.core.adventure.reading import NOTE_LABELS
from gamenight.core.records import LINE_LENGTH
from gamenight.games.minimus.adventure.reader.paste import NotRead, Paste, within
from gamenight.games.minimus.adventure.words import names, values, vocabulary
from gamenight.games.minimus.adventure.words.links import Statement, read_links, role_of
from gamenight.games.minimus.model.map import graph
from gamenight.games.minimus.state.map import MAX_LINKS, Link, Person

Strangers = Literal["none", "one", "both"]
"""How many of a link's two people may be new."""
LONGEST = 1200
_REASON_LABELS = ("reason", "because", "why")


class Linker:
    def __init__(self, paste: Paste, lower_case_words: set[str]) -> None:
        """`lower_case_words` are in the file without a capital, and so are no new names."""
        self.paste = paste
        self.lower_case_words = lower_case_words
        self.drawn = {each.place: each for each in paste.board.links}
        hidden = graph.hidden_ids(paste.board)
        self.in_layer = Counter(graph.is_veiled(each, hidden) for each in paste.board.links)
        self.stated: set[tuple[bool, str, str, bool]] = set()
        told = (change for scene in paste.state.desk.told for change in scene.changes)
        self.played = {frozenset(change.people) for change in told}

    def statements(
        self, text: str, strangers: Strangers, wiki_links: Iterable[str] = ()
    ) -> list[Statement]:
        known = self.paste.names.meant_by
        linked = {key_of(each) for each in wiki_links}
        has_case = any(word.islower() for word in text.split()) and not text.islower()

        def is_name(words: str) -> bool:
            if known(words):
                return True
            if strangers == "none" or not names.has_shape_of_name(words):
                return False
            return key_of(words) in linked or self._may_be_new(words, has_case)

        found = read_links(text, is_name, known) if len(text) <= LONGEST else []
        for each in found:
            new = [name for name in (each.source, each.target) if not known(name)]
            unlinked = [name for name in new if key_of(name) not in linked]
            is_kin = each.kind in ("blood", "romance")
            if unlinked and not has_case and not is_kin:
                return []
            if len(unlinked) == 2 and strangers != "both":
                return []
        return found

    def _may_be_new(self, words: str, has_case: bool) -> bool:
        keys = names.words_of(words)
        if names.is_a_group(words) or "'s" in keys or len(keys) > 4:
            return False
        if not has_case:
            return len(keys) == 1 and keys[0] not in vocabulary.NAMES_THAT_ARE_WORDS
        is_common = len(keys) == 1 and keys[0] in self.lower_case_words
        return names.is_capitalised(words) and keys[0] != "the" and not is_common

    def about(self, person: Person, text: str, strangers: Strangers) -> list[Statement]:
        """Reads "Hates Bandar" or "Bandar's brother", said of somebody."""
        who = self.paste.handles.get(person.id, person.name)
        label, colon, rest = text.partition(": ")
        if colon and role_of(label):
            forms = [f"{rest.rstrip('.')} {verb} {who}'s {label.lower()}" for verb in ("is", "are")]
        else:
            said = re.sub(r"(?i)^(?:who|he|she|and|but) ", "", text)
            said = re.sub(r"^([\w ]{1,20}): ", r"\1 ", said)
            lowered = said[:1].lower() + said[1:]
            forms = [f"{who} {lowered}", f"{who} is {said}", f"{who} is {lowered}"]
        for form in forms:
            found = self.statements(form, strangers)
            if found and all(who in (each.source, each.target) for each in found):
                return found
        return []

    def read_description(
        self, head: Block | Section, person: Person, text: str, *, public: bool
    ) -> None:
        """Draws what a person's description says of others who are known."""
        for sentence in values.sentences(text[:LONGEST].strip("()")):
            found = self.about(person, sentence, "none")
            for part in [] if found else re.split(r"[,;:()] ?", sentence):
                names_someone = any(self.paste.names.named_in(part))
                more = self.about(person, part.strip(), "none") if names_someone else []
                is_noun = any(each.gist.startswith(f"{each.source} is ") for each in more)
                # In "servant of Greta, Bandar's sister", the sister may well be Greta.
                if names_someone and (not more or (found and is_noun)):
                    break
                found += more
            try:
                self.draw_all([each for each in found if not self._is_drawn(each)], public=public)
            except NotRead as error:
                self.paste.reading.remark(head, str(error))

    def _is_drawn(self, statement: Statement) -> bool:
        link = self.link_of(statement, secret=False)
        old = self.drawn.get(link.place)
        return bool(old and old.kind == link.kind and not statement.secretly)

    def read(
        self, block: Block, strangers: Strangers, *, public: bool, person: Person | None = None
    ) -> bool:
        """Draws a line's links. It is accounted for only if they are all that it says."""
        paste = self.paste
        if block.kind != "text" or block.key in NOTE_LABELS or paste.reading.is_read(block):
            return False
        with paste.attempt(block):
            found, is_all = self.in_block(block, strangers, person)
            links = self.draw_all(found, public=public)
            if links and is_all:
                how = "; ".join(self.in_words(each) for each in links)
                is_open = not all(each.secret for each in links)
                paste.mark([block, *reasons_under(block)], how, public=is_open)
                return True
            if links:
                words = "; ".join(self.in_words(each) for each in links)
                raise NotRead(f"Only a part of this is understood: {words}.")
        return False

    def is_only_links(self, block: Block) -> bool:
        found, is_all = self.in_block(block, "none") if block.kind == "text" else ([], False)
        return is_all and bool(found) and not block.children

    def read_in_scene(self, block: Block) -> None:
        """Draws a line that is all links in the GM's layer. It stays in the card's notes too."""
        found, is_all = self.in_block(block, "none")
        if is_all and not any(each.no_longer or each.openly for each in found):
            self.draw_all(found, public=False)

    def in_block(
        self, block: Block, strangers: Strangers, person: Person | None = None
    ) -> tuple[list[Statement], bool]:
        """A block's links, and whether they are all that it says."""

        def read(sentence: str, strangers: Strangers) -> list[Statement]:
            found = self.statements(sentence, strangers, block.links)
            return found or (self.about(person, sentence, "none") if person else [])

        if len(block.text) > 4 * LONGEST:
            return [], False
        sentences = values.sentences(block.text)
        each = [read(sentence, strangers) for sentence in sentences]
        if each and not all(each) and each[0] and ": " in sentences[0]:
            sentences = [block.text]
            each = [read(block.text, strangers)]
        is_all = all(each)
        if not is_all:
            each = [read(text, "none") for text, some in zip(sentences, each, strict=False) if some]
        found = [statement for some in each for statement in some]
        for line in reasons_under(block) if is_all else ():
            found = [statement.because(values.exact(line.value)) for statement in found]
        return found, is_all

    def in_words(self, link: Link) -> str:
        people = self.paste.people
        words = graph.describe(link, {end: people[end].name for end in (link.source, link.target)})
        if self.drawn.get(link.place) is not link:
            return f"{words.rstrip('.')} (not drawn, as the map has changed since)"
        return f"{words.rstrip('.')} (only you see it)" if link.untold else words.rstrip(".")

    def link_of(self, statement: Statement, *, secret: bool, hide: bool = True) -> Link:
        """A statement between people, who are made if they are new."""
        paste = self.paste
        ends = (statement.source, statement.target)
        people = [paste.person_called(name) for name in ends]
        if key_of(ends[0]) == key_of(ends[1]) or (people[0] and people[0] is people[1]):
            raise NotRead("A link joins two different people.")
        reason = within(statement.reason, LINE_LENGTH)
        source, target = (
            paste.person_called(name)
            or paste.add_stranger(name if name != name.lower() else name.title(), hidden=hide)
            for name in ends
        )
        if source is target:
            raise NotRead("A link joins two different people.")
        return Link(statement.kind, source.id, target.id, reason, secret)

    def draw_all(self, statements: list[Statement], *, public: bool) -> list[Link]:
        if any(each.no_longer for each in statements):
            raise NotRead("“No longer” belongs under a scene’s outcome, where it erases a link.")
        links = []
        for each in statements:
            is_marked = each.openly or (public and not values.SECRETIVE.search(each.reason))
            is_open = is_marked and not each.secretly
            link = self.link_of(each, secret=not is_open, hide=not is_open)
            link.untold = link.secret and not each.secretly
            if standing := self._as_the_gm_left_it(link):
                links.append(standing)
                continue
            # In play, it is for the GM to show what is new between two people who were there.
            if self.paste.has_begun and {link.source, link.target} <= self.paste.old:
                link.secret, link.untold = True, not each.secretly
            links.append(self._draw(link))
        return links

    def _as_the_gm_left_it(self, link: Link) -> Link | None:
        """A link that was pasted before is not drawn again, as it may since have been erased."""
        layers = (
            self.drawn.get((*link.place[:3], each)) for each in (link.secret, not link.secret)
        )
        standing = next((each for each in layers if each and each.kind == link.kind), None)
        if not self.paste.earlier.had_link(link, is_drawn=bool(standing)):
            return None
        if standing:
            self.stated.add(standing.place)
        return standing or link

    def _draw(self, link: Link) -> Link:
        """Draws a link unless the table knows better, and gives the one that stands."""
        paste = self.paste
        old = self.drawn.get(link.place)
        beneath = self.drawn.get((*link.place[:3], not link.secret))
        is_known = beneath and beneath.kind == link.kind and not old
        if beneath and link.untold and is_known:
            self.stated.add(beneath.place)
            is_new = not {link.source, link.target} <= paste.old
            if link.reason in beneath.reason or not is_new:
                return beneath
        if standing := self._work_of_the_table(link, old, beneath):
            return standing
        if old and link.place in self.stated and old.kind != link.kind:
            raise NotRead(
                f"The notes also say that {self.in_words(old)}. To have both, mark one “openly”."
            )
        if not link.secret and beneath and beneath.untold and beneath.kind == link.kind:
            self._tell(beneath, link)
        if old is None:
            self._take_room(link)
            paste.board.links.append(link)
            self.drawn[link.place] = old = link
        elif link.place in self.stated and old.reason and link.reason not in old.reason:
            old.reason = within(f"{old.reason}; {link.reason}", LINE_LENGTH)
        elif link.place not in self.stated or not old.reason:
            old.reason = link.reason or (old.reason if old.kind == link.kind else "")
            old.kind, old.source, old.target = link.kind, link.source, link.target
        old.untold = link.untold and (old.untold or link.place not in self.stated)
        self.stated.add(link.place)
        return old

    def _tell(self, untold: Link, link: Link) -> None:
        """A link that is now marked as public leaves the GM's layer, unless it says more there."""
        if untold.reason in link.reason:
            self.paste.board.links.remove(untold)
            del self.drawn[untold.place]
            self.in_layer[True] -= 1
            self.stated.discard(untold.place)

    def _work_of_the_table(self, link: Link, old: Link | None, beneath: Link | None) -> Link | None:
        """The link to leave alone, where play or a player has had a hand in it."""
        paste = self.paste
        ends = frozenset((link.source, link.target))
        if not ends <= paste.old:
            return None
        if ends in self.played:
            return old or beneath or link
        if link.secret:
            is_out = beneath and (link.untold or beneath.kind == link.kind)
            return beneath if paste.has_begun and is_out and not old else None
        return old if old and not ends.isdisjoint(paste.players_own) else None

    def _take_room(self, link: Link) -> None:
        people = self.paste.people
        is_veiled = link.secret or people[link.source].hidden or people[link.target].hidden
        if self.in_layer[is_veiled] >= MAX_LINKS or len(self.drawn) >= 2 * MAX_LINKS:
            raise NotRead(f"Each layer of the map holds {MAX_LINKS} links at most.")
        self.in_layer[is_veiled] += 1


def reasons_under(block: Block) -> list[Block]:
    return [each for each in block.children if each.key in _REASON_LABELS][:1]
