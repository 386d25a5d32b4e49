"""A kit and its parts, put into words."""

from itertools import groupby

from gamenight.core import counted
from gamenight.games.minifigz.model.kits.appearance import appearance_phrases
from gamenight.games.minifigz.model.kits.gadgets import DEFLECTION, mount_of
from gamenight.games.minifigz.model.kits.toys import TOYS
from gamenight.games.minifigz.state.kit import STATS, BigWeapon, Kit


def _toy_name(kit: Kit) -> str | None:
    """The name of the toy that has just this kit."""
    toy = TOYS.get(kit.look or "tank")  # the one toy that is more than a body, yet has no look
    return toy.name if toy and toy.kit == spelled(kit) else None


def name_of(mount: Kit) -> str:
    return mount.look if mount.look and mount.look != "plain" else _toy_name(mount) or mount.body


def mount_name(kit: Kit) -> str:
    """What a `mounted` figure rides, in a word or two."""
    return name_of(mount_of(kit))


def _mount_phrase(mount: Kit) -> str:
    if mount == Kit("horse"):
        return "mounted"
    if name := mount.body if mount == Kit(mount.body) else _toy_name(mount):
        return f"on {'an' if name[0] in 'aeiou' else 'a'} {name}"
    return f"on {{{spelled(mount)}}}"


def _big_weapon_phrase(weapon: BigWeapon) -> str:
    return f"big weapon {weapon.dice}d" + (f" range {weapon.range}" if weapon.range else "")


def big_weapon_name(weapon: BigWeapon) -> str:
    return weapon.named or _big_weapon_phrase(weapon)


def _named(phrase: str, name: str) -> str:
    return f'{phrase} called "{name}"' if name else phrase


def _several(count: int, phrase: str) -> str:
    return phrase if count == 1 else f"{count}x {phrase}"


def spelled(kit: Kit) -> str:
    deflect = kit.deflect and kit.defense >= DEFLECTION
    bonuses = {stat: getattr(kit, stat) for stat in STATS}
    if deflect:
        bonuses["defense"] -= DEFLECTION
    phrases = [
        kit.body != "minifig" and kit.body,
        kit.hero and "hero",
        kit.leader and "leader",
        kit.mounted and _mount_phrase(mount_of(kit)),
        *(
            _named(_several(len(list(same)), item.word), item.named)
            for item, same in groupby(kit.items)
        ),
        *(_named(_big_weapon_phrase(weapon), weapon.named) for weapon in kit.big_weapons),
        kit.blocks > 1 and f"{kit.blocks} blocks",
        kit.kung_fu and "kung fu",
        deflect and "deflect",
        *(f"+{bonus} {stat}" for stat, bonus in bonuses.items() if bonus),
        kit.disposables > 0 and _several(kit.disposables, "disposable"),
        kit.fistproof and "fistproof",
        kit.flying and "flying",
        kit.seats is not None and counted(kit.seats, "seat"),
        kit.agreed_move is not None and f"move {kit.agreed_move}",
        kit.agreed_price is not None and f"${kit.agreed_price}",
        *appearance_phrases(kit),
    ]
    return ", ".join(phrase for phrase in phrases if isinstance(phrase, str))
