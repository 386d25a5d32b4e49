import csv
import io
import random

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from msgspec import convert, to_builtins

from gamenight.core import Malformed, one_line
from gamenight.games.minifigz.model.armies.army import muster
from gamenight.games.minifigz.model.armies.files import read_army, write_army
from gamenight.games.minifigz.model.armies.shipped import shipped_armies
from gamenight.games.minifigz.state.army import Army, Squad

SQUADS = (Squad("Spearman", 4, "spear, shield"), Squad("Zoë", 1, "hero, bow"))
LIST = "# Guard\n4x Spearman: spear, shield\nZoë: hero, bow\n"
CSV = 'name,count,kit\nSpearman,4,"spear, shield"\nZoë,1,"hero, bow"\n'

SAME_ARMY = {
    "list": LIST,
    "windows lines": LIST.replace("\n", "\r\n"),
    "old mac lines": LIST.replace("\n", "\r"),
    "bullets": "Guard\n\n• 4x Spearman: spear, shield\n•\tZoë: hero, bow",
    "dashes under a heading": "Guard:\n- 4 x Spearman: spear, shield\n- Zoë: hero, bow",
    "word processor bullets": "\uf0b7\t4× Spearman: spear, shield\no\tZoë: hero, bow",
    "numbered": "1. 4X Spearman: spear, shield\n2) Zoë: hero, bow",
    "numbered with tabs": "1.\t4x Spearman: spear, shield\n2.\tZoë: hero, bow",
    "markdown": "## Guard\n---\n* **4x Spearman**: spear, shield\n* [x] **Zoë:** hero, bow",
    "count after": "Spearman x4: spear, shield\nZoë (1): hero, bow",
    "bare count": "4 Spearman: spear, shield\n1.0x Zoë: hero, bow",
    "no colons": "4x Spearman – spear, shield\nZoë (hero, bow)",
    "comments": "4x Spearman: spear, shield # was: axe\n// gone: rock\nZoë: hero, bow#best",
    "labels and a total": "Army: Guard\nDate: 1 May 10:30\n" + LIST + "Total: $29",
    "a title that mentions a gadget": "Spear and fury\n" + LIST,
    "a title that is a kit word": "Heroes\n\n" + LIST[8:],
    "a title that starts with a year": "2031 spring league\n" + LIST,
    "list in one column": '"4x Spearman: spear, shield",,\n"Zoë: hero, bow",,\n,,\n',
    "terminal colours": "\x1b[32m4x Spearman\x1b[0m: spear, shield\nZoë: hero, bow",
    "decomposed accents": LIST.replace("ë", "e\u0308"),
    "csv": CSV,
    "semicolons": "sep=;\nName;Count;Kit\nSpearman;4,0;spear, shield\nZoë;1,00;hero, bow",
    "tabs": "NAME\tCOUNT\tKIT\nSpearman\t4.0\tspear, shield\nZoë\t1\thero, bow",
    "other order": 'kit,notes,count,name\n"spear, shield","a\nb",4,Spearman\n"hero, bow",,1,Zoë',
    "lines above": "Guard,,\nSaved: today,,\n,,\n" + CSV,
    "blank rows and columns": ',name,count,kit,\n,,,,\n,Spearman,4,"spear, shield",\n\n'
    + ',Zoë,1,"hero, bow",\n'
    + ",,,,\n" * 9000,
    "unquoted kit": "name,count,kit\nSpearman,4,spear, shield\nZoë,1,hero,bow",
    "padded": ' name , count , kit \n Spearman , 4 , "spear, shield"\n Zoë , 1 , "hero, bow"',
    "text numbers": 'name,qty,kit\nSpearman,="4","spear, shield"\nZoë,\'01,"hero, bow"',
    "scientific": CSV.replace(",4,", ",4.00E+00,"),
    "three decimals": CSV.replace(",4,", ",4.000,").replace(",1,", ",1.000,"),
    "kit over two lines": CSV.replace("spear, ", "spear\n"),
    "total row": CSV + "Total,5,\n",
    "header twice": CSV.replace("Zoë", "name,count,kit\nZoë"),
    "none of one": CSV + "Cook,0,frying pan\n",
    "markdown table": "| Name | Count | Kit |\n|---|--:|---|\n| Spearman | 4 | spear, shield |\n"
    "| Zoë | 1 | hero, bow |",
    "pasted cells": "Spearman\t4\tspear, shield\nZoë\t\thero, bow",
    "pasted cells, count first": "4\tSpearman\tspear, shield\n1\tZoë\thero, bow",
    "pasted cells, kit first": "spear, shield\t4\tSpearman\nhero, bow\t1\tZoë",
    "pasted list in two cells": "4x Spearman\tspear, shield\nZoë\thero, bow",
    "no header": CSV.partition("\n")[2],
    "aligned columns": "name      count  kit\nSpearman  4      spear, shield\n"
    "Zoë       1      hero, bow",
}


@pytest.mark.parametrize("text", SAME_ARMY.values(), ids=SAME_ARMY)
def test_files_as_people_save_them_give_the_same_army(text):
    assert read_army(text.encode()).army.squads == SQUADS


@pytest.mark.parametrize("text", [LIST, CSV], ids=["list", "csv"])
def test_a_byte_order_mark_changes_nothing(text):
    assert read_army(text.encode("utf-8-sig")).army.squads == SQUADS


def test_an_army_is_named_by_its_heading_or_else_its_file():
    assert read_army(LIST.encode(), "file").army.name == "Guard"
    assert read_army(CSV.encode(), "file").army.name == "file"


def test_nothing_is_left_out_or_filled_in_silently():
    text = "name,count,kit\nCook,,rock\nReserves,,\nScout,0,bow\nTotal,1,"
    assert [note[:6] for note in read_army(text.encode()).notes] == [
        f"Line {number}" for number in (2, 3, 4, 5)
    ]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "holds no figures"),
        ("name,count,kit\n", "holds no figures"),
        ("# Guard\n\nChief: heroo", 'Line 3: "heroo" is not a kit word; did you mean "hero"?'),
        ("Chief hero, bow\nCook: rock", "Line 1:"),
        ("4x Spearman", "Line 1:"),
        ("Cook: rock\nScout", "Line 2:"),
        ("0x Cook: rock", "Line 1: The count is 0"),
        ("-2x Cook: rock", 'Line 1: The count "-2"'),
        ("2.5x Cook: rock", 'Line 1: The count "2.5"'),
        ("300x Cook: rock\n201x Scout: bow", "Line 2: This makes 501 figures"),
        ("N" * 81 + ": rock", "over 80 characters"),
        ("name,count\nCook,1", "Line 1: The header has no kit column"),
        ("name,anzahl,kit\nCook,4,rock", "no count column"),
        ("name,count,kit,kit\nCook,1,rock,axe", "Two columns are called kit"),
        ("name,count,kit\nCook,many,rock", 'Line 2: The count "many"'),
        ('name,count,kit\nCook,"1,000",rock', "could be 1 or 1000"),
        ("name;count;kit\nCook;1.000;rock", "could be 1 or 1000"),
        ('name,count,kit\n"A\nB",1,rock\nCook,1,"rock\nScout,1,bow', "Line 4: A quotation mark"),
        ("name,kit,count\nCook,rock,axe,1", "Line 2: This row has more cells"),
        ("name,count,kit\nCook,1,rock,riffle", 'did you mean "rifle"'),
        (b"PK\x03\x04\x14\x00", "damaged, or is no workbook"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "not UTF-8 text"),
        (b"\xff\xfea", "not UTF-8 text"),
        pytest.param(b"a" * 250_001, "at most 250 kB", id="huge"),
        pytest.param(b"prose\n" * 2000, "no figure in the first 100", id="prose"),
        pytest.param(b"a" * 2001, "Line 1: A line can be at most", id="long line"),
    ],
)
def test_a_wrong_file_is_refused_with_its_line_and_cause(data, cause):
    with pytest.raises(Malformed) as refusal:
        read_army(data if isinstance(data, bytes) else data.encode())
    assert cause in str(refusal.value)


@pytest.mark.parametrize("kind", ["list", "csv"])
def test_shipped_armies_survive_export_and_import(kind):
    for army in shipped_armies().values():
        assert read_army(write_army(army, kind).encode(), army.name) == (army, [])


AWKWARD = [*"=+-@'\"#:;,|*x4 ()•", "name", "count", "kit", "total", "bow", "//", "1. ", "\uff1d"]
NAMES = st.lists(st.sampled_from(AWKWARD), min_size=1, max_size=6).map("".join).map(one_line)


@given(NAMES.filter(bool), st.integers(1, 2), st.sampled_from(["minifig, +1 attack", "bow"]))
@example("=SUM(A1:A9)", 1, "bow")
@example("'=1", 1, "bow")
@example('="a"', 1, "bow")
@example("7 of Nine", 1, "bow")
@example("Guard #2", 2, "bow")
@example("Total", 1, "bow")
@example("name,count,kit,", 1, "bow")
def test_awkward_names_survive_export_and_are_never_formulas(name, count, kit):
    army = Army(name, (Squad(name, count, kit),) * 2)
    for kind in ("list", "csv"):
        assert read_army(write_army(army, kind).encode()).army.squads == army.squads
    for row in csv.reader(io.StringIO(write_army(army, "csv"))):
        assert not any(cell.startswith(tuple("=+-@\uff1d")) for cell in row)


def mangled(rng):
    data = bytearray(rng.choice(list(SAME_ARMY.values()))[:300].encode())
    for _ in range(rng.randint(1, 5)):
        at = rng.randrange(len(data) + 1)
        scrap = rng.choice([*AWKWARD, "\n", "\t", "\r", "9" * 30, "e9", "٣", "²"]).encode()
        data[at : at + rng.randrange(4)] = rng.choice([b"", scrap, scrap, rng.randbytes(1)])
    return bytes(data)


def test_a_mangled_file_is_refused_or_is_an_army_that_can_be_saved_again():
    rng = random.Random(1)
    armies = 0
    for _ in range(600):
        try:
            army = read_army(mangled(rng)).army
        except Malformed as refusal:
            assert "\n" not in str(refusal)
            continue
        armies += 1
        assert convert(to_builtins(army), Army) == army
        assert len(muster(army)) == army.size
        for kind in ("list", "csv"):
            assert read_army(write_army(army, kind).encode()).army.squads == army.squads, army
    assert armies > 50
