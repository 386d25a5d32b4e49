"""An army's figures, its size and its price."""

from collections import Counter

from gamenight.core import Malformed, one_line
from gamenight.core.records import NAME_LENGTH
from gamenight.core.text.typed_lines import quoted
from gamenight.games.minifigz.model.kits.costing import price
from gamenight.games.minifigz.model.kits.notation import parse_kit
from gamenight.games.minifigz.state.army import MAX_ARMY_SIZE, Army, Squad
from gamenight.games.minifigz.state.kit import Kit


def kit_of(squad: Squad) -> Kit:
    try:
        return parse_kit(squad.kit)
    except Malformed as problem:
        raise Malformed(f"In the kit of {quoted(squad.name)}: {problem}") from None


def check_size(army: Army) -> None:
    if not 1 <= army.size <= MAX_ARMY_SIZE:
        raise Malformed(f"An army holds 1 to {MAX_ARMY_SIZE} figures, and this has {army.size}.")


def muster(army: Army) -> list[tuple[str, Kit]]:
    """Each figure with its kit. Figures that share a name are numbered."""
    check_size(army)
    figures = [
        (one_line(squad.name) or "Figure", kit_of(squad))
        for squad in army.squads
        for _ in range(squad.count)
    ]
    sharing = Counter(name for name, _ in figures)
    seen = Counter[str]()
    mustered = []
    for name, kit in figures:
        seen[name] += 1
        number = f" {seen[name]}" if sharing[name] > 1 else ""
        mustered.append((name[: NAME_LENGTH - len(number)] + number, kit))
    return mustered


def army_price(army: Army) -> int:
    return sum(squad.count * price(kit_of(squad)) for squad in army.squads)
