"""Armies that have been through a spreadsheet, and armies as JSON."""

import csv
import io
import json
import zipfile
from xml.sax.saxutils import escape

import pytest
from msgspec import to_builtins

from gamenight.core import Malformed
from gamenight.games.minifigz.model.armies.files import read_army, write_army
from gamenight.games.minifigz.state.army import Army, Squad

ARMY = Army("Guard", (Squad("Łucznik", 4, "bow, helmet"), Squad("Señor, Jr", 1, "hero")))
ROWS = [["Name", "Count", "Kit"], ["Łucznik", 4, "bow\nhelmet"], ["Señor, Jr", 1, "hero"]]
OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
OPEN_DOCUMENT = "urn:oasis:names:tc:opendocument:xmlns"


def zipped(parts):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as file:
        for name, text in parts.items():
            file.writestr(name, text)
    return out.getvalue()


def xlsx(*sheets, extra=""):
    def cell(value):
        if isinstance(value, str):
            return f'<c t="inlineStr"><is><t>{escape(value)}</t></is></c>'
        return f"<c><v>{value}</v></c>"

    def sheet(rows):
        cells = "".join(f"<row>{''.join(map(cell, row))}</row>" for row in rows)
        return f"<worksheet><sheetData>{cells}{extra}</sheetData></worksheet>"

    def links(targets):
        each = (
            f'<Relationship Id="r{n}" Type="{OFFICE}/{k}" Target="{t}"/>' for n, k, t in targets
        )
        return f"<Relationships>{''.join(each)}</Relationships>"

    numbers = range(1, len(sheets) + 1)
    names = "".join(f'<sheet name="Sheet{n}" sheetId="{n}" r:id="r{n}"/>' for n in numbers)
    return zipped(
        {
            "_rels/.rels": links([(1, "officeDocument", "xl/workbook.xml")]),
            "xl/workbook.xml": f'<workbook xmlns:r="{OFFICE}"><sheets>{names}</sheets></workbook>',
            "xl/_rels/workbook.xml.rels": links(
                (n, "worksheet", f"worksheets/sheet{n}.xml") for n in numbers
            ),
            **{f"xl/worksheets/sheet{n}.xml": sheet(sheets[n - 1]) for n in numbers},
        }
    )


def ods_cell(value, attributes=""):
    kind = '"string"' if isinstance(value, str) else f'"float" office:value="{value}"'
    text = "".join(f"<text:p>{line}</text:p>" for line in str(value).splitlines())
    return f"<table:table-cell office:value-type={kind} {attributes}>{text}</table:table-cell>"


def ods_rows(times, cells):
    return f'<table:table-row table:number-rows-repeated="{times}">{cells}</table:table-row>'


def ods(*sheets, extra=""):
    unused = ods_rows(1_000_000, '<table:table-cell table:number-columns-repeated="1024"/>')
    tables = "".join(
        f'<table:table table:name="Sheet{number}">'
        + "".join(ods_rows(1, "".join(map(ods_cell, row))) for row in rows)
        + f"{extra}{unused}</table:table>"
        for number, rows in enumerate(sheets, 1)
    )
    spaces = " ".join(f'xmlns:{n}="{OPEN_DOCUMENT}:{n}:1.0"' for n in ("office", "table", "text"))
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f"{tables}</office:spreadsheet></office:body></office:document-content>",
        }
    )


def refusal(data):
    with pytest.raises(Malformed) as raised:
        read_army(data)
    return str(raised.value)


@pytest.mark.parametrize("book", [xlsx, ods])
def test_a_workbook_is_read(book):
    typed = [["4 Łucznik with bow and helmet"], ['"Señor, Jr": hero']]
    for rows in (ROWS, ROWS[1:], typed, [["Guard"], [""], *(["", *row] for row in ROWS)]):
        assert read_army(book(rows), "Guard") == (ARMY, [])


@pytest.mark.parametrize("book", [xlsx, ods])
def test_of_several_sheets_the_one_with_the_header_is_read(book):
    found = read_army(book([["Read me"]], ROWS), "Guard")
    assert found == (ARMY, ['Of 2 sheets, only "Sheet2" was read.'])


@pytest.mark.parametrize("book", [xlsx, ods])
def test_a_wrong_row_is_refused_with_its_number(book):
    assert refusal(book([*ROWS, ["Cook", 2.5, "rock"]])).startswith('Line 4: The count "2.5"')


HUGE = {
    "a far cell": lambda: xlsx(ROWS, extra='<row><c r="XFD1048576"><v>1</v></c></row>'),
    "a far row": lambda: xlsx(ROWS, extra='<row r="1048576"><c><v>1</v></c></row>'),
    "packed tight": lambda: xlsx(ROWS, extra=" " * 4_000_000),
    "repeated rows": lambda: ods(ROWS, extra=ods_rows(10**9, ods_cell("x"))),
    "repeated columns": lambda: ods(
        ROWS, extra=ods_rows(1, ods_cell("x", 'table:number-columns-repeated="999999"'))
    ),
    "repeated text": lambda: ods(ROWS, extra=ods_rows(2000, ods_cell("x" * 100_000))),
    "repeated spaces": lambda: ods([['<text:s text:c="2000000000"/>']]),
}


@pytest.mark.parametrize("make", HUGE.values(), ids=HUGE)
def test_a_huge_workbook_is_refused_before_it_is_opened(make):
    assert "too big for an army" in refusal(make())


def test_what_is_no_workbook_is_refused():
    for data in (xlsx(ROWS)[:300], zipped({"word/document.xml": "<a/>"}), xlsx(ROWS, extra="<")):
        assert "damaged, or is no workbook" in refusal(data)
    assert "holds no figures" in refusal(xlsx([]))


@pytest.mark.parametrize("quoting", [csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
@pytest.mark.parametrize("unused_columns", [0, 2])
def test_our_csv_reads_back_from_a_spreadsheet_that_splits_at_semicolons(quoting, unused_columns):
    army = Army("Guard", (*ARMY.squads, Squad("=A;B", 2, "axe")))
    rows = list(csv.reader(write_army(army, "csv")[1:].splitlines(), delimiter=";"))
    saved = io.StringIO()
    writer = csv.writer(saved, delimiter=";", quoting=quoting)
    writer.writerows([*row, *[""] * unused_columns] for row in rows)
    for data in (saved.getvalue().encode("utf-8-sig"), xlsx(rows)):
        assert read_army(data, "Guard") == (army, [])


def test_a_json_army_is_read_and_a_broken_one_is_refused_with_its_line():
    text = json.dumps(to_builtins(ARMY), indent=2)
    assert read_army(text.encode()) == (ARMY, [])
    assert refusal(text.replace('"count": 4,', '"count": 4').encode()).startswith("Line 7: ")
    assert read_army(f"```json\n{text}\n```".replace(": 4", ": 4.0").encode()) == (ARMY, [])
    assert refusal(f"// mine\n{text}".encode()).startswith("Line 1: This JSON is broken")
    assert "squads[0].count" in refusal(text.replace(": 4", ": 0").encode())
