"""One line of a typed list: a squad however it is worded, or else a title, a note or a total."""

import re

from gamenight.core import Malformed
from gamenight.core.records import NAME_LENGTH
from gamenight.core.text.plurals import is_plural
from gamenight.core.text.typed_lines import (
    counted_name,
    in_digits,
    phrases_in,
    quoted,
    unquoted,
    without_prices,
)
from gamenight.games.minifigz.model.armies.entries import Reading, is_total
from gamenight.games.minifigz.model.armies.toy_lines import (
    ToyLine,
    nearest_toy,
    not_on_the_shelf,
    stranger_in,
    toys_in,
)
from gamenight.games.minifigz.model.kits.notation import is_kit, mentions_kit, parse_kit
from gamenight.games.minifigz.state.army import MAX_ARMY_SIZE

_LABELLED = re.compile(
    r"(?P<title>army(?: name| list)?|title|name)|date|player|owner|author|budget|points|notes?"
    r"|(?:exported|created|updated|generated|printed)(?: on| by| at)?",
    re.IGNORECASE,
)
_PRICE_AFTER = re.compile(r"(?: [-–—])? (\$\d+|\d+ ?(?:pts?|points))$")
_TWO_SQUADS = re.compile(r":.*(?:[,;.]| and) (.+)")
_I_HAVE = re.compile(r"(?i)^(?:I|we)(?: have|['’]ve)(?: got)? ")
_ONE_THING = re.compile(r"[Aa]n? [a-z]+(?: [a-z]+)?")
_STARTS_WITH_A_COUNT = re.compile(r"[(\[xX×]?\d{1,3} ?[xX×)\]]? ")


def add_squad(reading: Reading, number: int, name: str, count: int | None, kit: str) -> None:
    if count == 0:
        raise Malformed(
            "The count is 0; delete the line, or start it with # to keep it as a comment."
        )
    if count and count > MAX_ARMY_SIZE:
        raise Malformed(f'The count "{count}" is not a whole number from 1 to {MAX_ARMY_SIZE}.')
    reading.add(number, name, count or 1, kit)


def read_entry(reading: Reading, number: int, typed: str, tops_toys: bool) -> None:
    """`tops_toys` says that no figure came before, and that a toy or nothing comes next."""
    text = without_prices(typed)
    if ":" not in text:
        _read_sentence(reading, number, re.split(r" (?:#|//)", text)[0].rstrip(",; "), tops_toys)
        return
    label, _, rest = text.partition(":")
    rest = re.split("#|//", rest)[0]  # before the colon, # is part of a name
    head, _, kit = f"{label}:{rest}".rpartition(":")
    if _LABELLED.fullmatch(label):
        head = label
        kit = rest
    elif mentions_kit(head.partition(":")[2]) and (joined := _TWO_SQUADS.search(head)):
        raise Malformed(f"A line holds one name; give {quoted(joined[1])} its own.")
    head = head.strip()
    if is_total(head) and not (is_kit(kit) and re.match(r"\s*[a-z]", kit)):
        reading.skip(number, typed, "a total")
    elif (labelled := _LABELLED.fullmatch(head)) and not mentions_kit(kit):
        if labelled["title"]:
            reading.heading(number, kit)
        else:
            reading.skip(number, typed, "a note")
    else:
        name, carried = _name_and_kit(head, plain_only=True)
        if re.match(r"(?i)\s*(?:with|on) ", carried) and _is_plain_kit(carried):
            reading.notes.append(
                f"Line {number}: {quoted(carried)} is part of the kit; "
                "to keep it in the name, put the name in quotation marks."
            )
            head = name
            kit = f"{carried}, {kit}"
        count = _add(reading, number, head, kit)
        if count is None and not kit.strip():
            reading.notes.append(f"Line {number} has no kit, so it is one bare minifig.")


def _is_plain_kit(text: str) -> bool:
    """Whether it is gadgets and a horse or cycle. In "Knight on a dragon: lance" that is a name."""
    if not is_kit(text):
        return False
    kit = parse_kit(text)
    is_fancy = kit.flying or kit.seats or any(item.called == "wand" for item in kit.items)
    return kit.mount in ("horse", "cycle") and not (kit.mount_kit or is_fancy)


def _add(reading: Reading, number: int, head: str, kit: str) -> int | None:
    if price := _PRICE_AFTER.search(head):
        head = head[: price.start()]
        reading.skip(number, price[1], "a price")
    count, name = counted_name(head)
    add_squad(reading, number, unquoted(name) or name, count, kit)
    return count


def _name_and_kit(text: str, *, plain_only: bool) -> tuple[str, str]:
    """Splits where the kit begins, which is at the first comma or "with" at the latest.

    With `plain_only`, a word like the one in "Monkeys (flying)" stays in the name.
    """
    at = 0
    for place, phrase in enumerate(phrases_in(text[: 2 * NAME_LENGTH])):
        name_end = at
        at = text.find(phrase.text, at) + len(phrase.text)
        is_count = re.fullmatch(r"(?i)[x×]?\d+[x×]?", phrase.text)
        if place == 0 or is_count or not re.search(r"[^\W\dxX]", text[:name_end]):
            continue
        is_listed = phrase.link == "comma" or (phrase.link == "with" and phrase.text[0].islower())
        group = re.split(r"[)\]]", text[name_end:])[0] if phrase.link == "open" else phrase.text
        is_of_kit = phrase.link != "and" and mentions_kit(group, or_nearly=True)
        if is_of_kit and plain_only and is_kit(group):
            is_of_kit = _is_plain_kit(group)
        if is_listed or "," in group or is_of_kit:
            if text.startswith((")", "]"), name_end):
                name_end += 1
            return text[:name_end].strip(), text[name_end:]
    return text, ""


def _read_sentence(reading: Reading, number: int, text: str, tops_toys: bool) -> None:
    """A line with no colon, such as "2 wizards" or "3 knights with swords"."""
    sentence = re.sub(" ha(?:s|ve) ", " with ", _I_HAVE.sub("", text).replace(" = ", " - "))
    head, kit = _name_and_kit(sentence, plain_only=True)
    if stranger := stranger_in(sentence):
        raise not_on_the_shelf(stranger)
    toys = toys_in(sentence)
    if len(toys) == 1 and kit and not is_kit(toys[0].more):  # "Elf on a unicorn with a bow"
        toys = []
    is_title = not (reading.squads or _STARTS_WITH_A_COUNT.match(text)) and _is_title(text, kit)
    if toys and not (is_title and _heads_the_list(reading, toys, tops_toys)):
        for toy in toys:
            reading.add_toy(number, toy)
        return
    if not kit and (tops_toys or not is_title):
        head, kit = _name_and_kit(sentence, plain_only=False)
        is_title = is_title and _is_title(text, kit)
    if is_title and not (tops_toys and _ONE_THING.fullmatch(text)):
        reading.heading(number, text)
        if kit or in_digits(text) != text:
            reading.notes.append(f"Line {number} names no kit word, so it is the army's name.")
        elif toys and not is_plural(text):
            reading.notes.append(
                f'Line {number} is the army\'s name; for the toy, write "1 {toys[0].toy.name}".'
            )
        elif tops_toys and not toys and (text.islower() or nearest_toy(text)):
            reading.notes.append(f"Line {number} is no toy on the shelf, so it is the army's name.")
        return
    count, name = counted_name(head)
    if name and is_kit(name + kit):
        add_squad(reading, number, "", count, name + kit)
        if count is None:
            reading.notes.append(f"Line {number} has no name, so {quoted(name + kit)} is its kit.")
    elif kit and not _ends_in_kit_word(name):
        _add(reading, number, head, kit)
    elif not kit and name.replace(" ", "").isalpha() and len(name.split()) <= 2:
        raise not_on_the_shelf(name)
    else:
        raise Malformed(
            f'{quoted(text)} needs a name, a colon and a kit, like "4x Spearman: spear, shield" '
            'or "Peasant: minifig"; start a comment with #.'
        )


def _heads_the_list(reading: Reading, toys: list[ToyLine], tops_toys: bool) -> bool:
    """Whether a first line that names toys is the army's name: "Pirates", but not "a wizard"."""
    first = toys[0]
    if len(toys) == 1 and first.number is None and is_plural(first.described):
        return True
    is_counted = first.number is not None and first.described.islower()
    return not (tops_toys or is_counted or reading.title)


def _is_title(text: str, kit: str) -> bool:
    if mentions_kit(kit, or_nearly=True) or is_kit(in_digits(text)):
        return False
    if re.match(r" *with (?:an? )?[a-z]", kit):  # a figure, though we do not know what it holds
        return False
    if in_digits(text) != text:  # "Seven Samurai" is a title, and "seven samurai" a squad
        return not kit and text.split()[-1][0].isupper()
    return not ("," in text and mentions_kit(text)) and not re.search(r"(?i) x\d+\b", text)


def _ends_in_kit_word(name: str) -> bool:
    """Whether a name ends like "Chief hero", where "hero" may be the name's or the kit's."""
    *first, last = name.split() or [""]
    return bool(first) and last.islower() and _is_plain_kit(last) and not last.startswith("leader")
