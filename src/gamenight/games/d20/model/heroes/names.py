"""Names for people and places, for whoever is stuck for one."""

from gamenight.core import RandBelow

_GIVEN = """Abel Ailsa Alban Anwen Aud Barnaby Bethan Bram Bryony Caddock Cecily Col Corin Dagny
Davit Delphine Dorrit Edda Edric Elowen Emrys Fenna Finch Garrick Gerda Gwil Hesper Hob Idony Ingram
Isaud Jessamy Joss Kenna Kester Lettice Lorcan Mabyn Maud Merrick Nessa Noll Oriel Osric Perrin
Petra Quill Rafe Rhosyn Sabeth Senan Sorrel Tansy Tobit Ulla Una Vesper Wat Wenna Wystan Yorath
Zillah"""
_STARTS = """Alder Ash Barley Black Bracken Cinder Cold Crook Dun Elder Fallow Fen Gull Hazel
Heron Hollow Lark Marl Mill Moss Nettle Otter Peat Rook Rush Salt Sedge Sloe Tallow Teasel
Thistle Withy"""
_FAMILY_ENDS = "back by cott field foot hand ley man more shaw son wright"
_PLACE_ENDS = "beck bridge combe den ford garth hithe holm mere moor stead wick"
_FEATURES = "Barrow Causeway Crossing Ferry Folly Hollow Landing Leap Lock Reach Stair Weir"
_MOODS = "Crooked Drowsy Empty Honest Last Leaning Patient Second Silent Sunken Thirsty Weeping"
_SIGNS = "Anchor Bishop Eel Ferryman Goose Kettle Lantern Miller Otter Oar Piper Wheel"


def _one_of(words: str, below: RandBelow) -> str:
    choices = words.split()
    return choices[below(len(choices))]


def person_name(below: RandBelow) -> str:
    return f"{_one_of(_GIVEN, below)} {_one_of(_STARTS, below)}{_one_of(_FAMILY_ENDS, below)}"


def place_name(below: RandBelow) -> str:
    """A village, a landmark or an inn."""
    match below(4):
        case 0:
            return f"{_one_of(_GIVEN, below)}'s {_one_of(_FEATURES, below)}"
        case 1:
            return f"The {_one_of(_MOODS, below)} {_one_of(f'{_SIGNS} {_FEATURES}', below)}"
        case _:
            return _one_of(_STARTS, below) + _one_of(_PLACE_ENDS, below)
