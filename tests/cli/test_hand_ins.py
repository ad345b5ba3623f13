import gzip
import io
import json
import os
import stat
import sys
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import openpyxl
import pypdf
import pytest

from hanoi.core.errors import unreported
from hanoi.homework.source import text_of
from hanoi.ui.app.reviewing import read_for_review

MOVES = [f"Move disk {r} from {a} to {b}" for r, a, b in ("1AC", "2AB", "1CB", "3AC", "1BA", "2BC", "1AC")]
RIGHT = "\n".join(MOVES) + "\n"
MARK = ("check", "class.zip", "--students", "--output", "marks.xlsx")
SHEET = "{http://schemas.openxmlformats.org/spreadsheetml/2006/main}"


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def zipped(files):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def paragraph(*lines):
    return "<w:p><w:r>" + "<w:br/>".join(f"<w:t>{line}</w:t>" for line in lines) + "</w:r></w:p>"


def table(rows):
    cells = ("".join(f"<w:tc>{cell}</w:tc>" for cell in row) for row in rows)
    return "<w:tbl>" + "".join(f"<w:tr>{each}</w:tr>" for each in cells) + "</w:tbl>"


def docx(body):
    space = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
    return zipped({"word/document.xml": f"<w:document {space}><w:body>{body}</w:body></w:document>"})


def pdf(*pages, password=None):
    name, dictionary = pypdf.generic.NameObject, pypdf.generic.DictionaryObject
    font = dictionary({name("/Subtype"): name("/Type1"), name("/BaseFont"): name("/Courier")})
    writer = pypdf.PdfWriter()
    for lines in pages:
        page, contents = writer.add_blank_page(600, 800), pypdf.generic.ContentStream(None, None)
        contents.set_data(f"BT /F 12 Tf 14 TL 50 750 Td {' '.join(f'({line}) Tj T*' for line in lines)} ET".encode())
        page[name("/Resources")] = dictionary({name("/Font"): dictionary({name("/F"): font})})
        page.replace_contents(contents)
    if password is not None:
        writer.encrypt(password, "the owner's", algorithm="AES-128")
    writer.write(data := io.BytesIO())
    return data.getvalue()


def notebook(*outputs):
    return json.dumps({"cells": [{"source": "# A -> B"}, {"source": "print('A -> C')", "outputs": list(outputs)}]})


def stream(text):
    return {"output_type": "stream", "name": "stdout", "text": text.splitlines(keepends=True)}


def marks(hanoi, files, *options):
    Path("class.zip").write_bytes(zipped({"zoe/out.txt": RIGHT} | files))
    _, out, _ = hanoi("check", "class.zip", "--students", "--json", "--rings", "3", *options)
    rows = {row["student"]: row for row in map(json.loads, out.splitlines())}
    assert rows.pop("zoe")["verdict"] == "optimal"
    return rows


def text_in(name, content):
    Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
    return "".join(text_of(name, unreported))


HANDED_IN = {
    "work.zip/src/out.txt": zipped({"src/out.txt": RIGHT, "src/hanoi.py": "pass"}),
    "work.zip/report.docx": zipped({"report.docx": docx(paragraph(*MOVES))}),
    "typed.html": "<p>" + "<br>\n".join(MOVES) + "</p>",
    "work.ipynb": notebook(stream(RIGHT[:30]), stream(RIGHT[30:])),
    "lines.DOCX": docx("".join(map(paragraph, MOVES))),
    "table.docx": docx(
        table(map(paragraph, row) for row in [("disk", "from", "to"), *(m.split()[2::2] for m in MOVES)])
    ),
    "report.pdf": pdf(MOVES[:4], MOVES[4:]),
    "numbered.pdf": pdf([*MOVES[:4], "1"], [*MOVES[4:], "2"]),
    "numbered first.pdf": pdf(["Report", "Page 1 of 2", *MOVES[:4]], ["Report", "Page 2 of 2", *MOVES[4:]]),
    "open.pdf": pdf(MOVES, password=""),
    "moved.docx": docx(
        f"<w:p><w:moveFrom>{paragraph(MOVES[2])[5:-6]}</w:moveFrom></w:p>"
        + paragraph(*MOVES[:2])
        + f"<w:p><w:moveTo>{paragraph(MOVES[2])[5:-6]}</w:moveTo></w:p>"
        + paragraph(*MOVES[3:])
    ),
    "out.txt.gz": gzip.compress(RIGHT.encode()),
    "typed.html.gz": gzip.compress(f"<pre>{RIGHT}</pre>".encode()),
}


@pytest.mark.parametrize("name", HANDED_IN)
def test_a_hand_in_is_marked_and_opens_by_the_name_in_its_row(hanoi, name):
    row = marks(hanoi, {f"ada/{name.split('/')[0]}": HANDED_IN[name]}, "--named", "{student}")["ada"]
    assert (row["verdict"], row["moves"], row["file"]) == ("optimal", 7, f"class.zip/ada/{name}")
    assert row["sure"] == (".docx" not in name.lower() and ".pdf" not in name)
    assert json.loads(hanoi("check", row["file"], "--json")[1])["moves"] == 7
    assert read_for_review(row["file"], unreported).review.states[-1].moves == 7


def test_a_zip_in_a_folder_is_opened(hanoi):
    Path("class").mkdir()
    Path("class/ada.zip").write_bytes(zipped({"out.txt": RIGHT}))
    Path("class/ben.zip").write_text("no zip")
    rows = map(json.loads, hanoi("check", "class", "--json")[1].splitlines())
    assert [(Path(row["file"]).name, row["verdict"]) for row in rows] == [
        ("out.txt", "optimal"),
        ("ben.zip", "unreadable"),
    ]


@pytest.mark.parametrize(
    ("html", "shown"),
    [
        ("<title>x</title><style>p{}</style><p>A -&gt;\n <b>C</b></p>\n<p>B&nbsp;C</p>", "A -> C\nB C"),
        ("<p>a</p><p>&nbsp;</p><p>b</p><p><br></p><div>c</div>d", "a\n\nb\n\nc\nd"),
        ("<pre>a  b\n\nc\n</pre><ol><li>d<li>e</ol>", "a  b\n\nc\nd\ne"),
        ("<table><tr><td><p>a</p></td><td><p>b</p></td></tr><tr><td><p>c</p><p>d</p></td></tr></table>", "a\tb\nc\nd"),
    ],
)
def test_a_page_has_the_lines_that_a_browser_shows(html, shown):
    assert text_in("page.html", html) == shown


@pytest.mark.parametrize("printed", [RIGHT, ""], ids=["after the moves", "alone"])
def test_a_crash_in_a_notebook_is_a_doubt(hanoi, printed):
    error = {"output_type": "error", "ename": "KeyboardInterrupt", "evalue": "", "traceback": ["hanoi(3, A, C)"]}
    row = marks(hanoi, {"ada/work.ipynb": notebook(stream(printed), error), "ada/out.txt": RIGHT})["ada"]
    assert any("crash" in doubt["reason"] for doubt in row["doubts"])


UNREAD = {
    "scan.pdf": (pdf([]), "only a PDF"),
    "shot.png": (b"\x89PNG\0", "only a picture"),
    "shot.docx": (docx(""), "only a Word"),
    "code.docx": (docx(paragraph("def hanoi(n, a, b, c):", "    hanoi(n - 1, a, c, b)")), "only a Word"),
    "locked.pdf": (pdf(MOVES, password="x"), "has a password"),
    "cut.pdf": (pdf(MOVES)[:300], "damaged"),
    "cut.docx": (docx(paragraph(*MOVES))[:90], "damaged"),
    "deep.ipynb": ("[" * 100_000, "damaged"),
    "huge.docx": (docx(" " * 2**23), "8 MiB"),
    "empty lines.docx": (docx("<w:p/>" * 1_000_000), "100,000 tags"),
    "cut.txt.gz": (gzip.compress(RIGHT.encode())[:30], "damaged"),
    "plain.txt.gz": (RIGHT, "damaged"),
    "work.tar.gz": (gzip.compress(b"\0"), "an archive"),
    "huge.pdf": (pdf(["x" * 2**23]), "8 MiB"),
    "long.pdf": (pdf(*[[]] * 1001), "1,000 pages"),
    "cut.zip": (zipped({"out.txt": RIGHT})[:50], "cannot be opened as a zip"),
    "deep.zip": (zipped({"deeper.zip": zipped({"out.txt": RIGHT})}), "an archive"),
}


@pytest.mark.parametrize("name", UNREAD)
def test_a_file_that_cannot_be_read_costs_only_its_row(hanoi, caplog, name):
    content, reason = UNREAD[name]
    row = marks(hanoi, {f"ada/{name}": content})["ada"]
    assert not row["sure"]
    assert reason in row["message"]
    assert not caplog.records


def test_inner_zips_count_towards_the_limit_of_the_outer_one(hanoi, monkeypatch):
    monkeypatch.setattr("hanoi.homework.source.MOST_ZIPPED_FILES", 6)
    work = zipped({"out.txt": RIGHT, "hanoi.py": "pass"})
    rows = marks(hanoi, {"ada/work.zip": work, "ben/work.zip": work})
    assert rows["ada"]["verdict"] == "optimal"
    assert "past the limit" in rows["ben"]["message"]


@pytest.mark.parametrize(("library", "name"), [("pypdf", "report.pdf"), ("mammoth", "lines.DOCX")])
def test_without_the_extra_the_row_says_how_to_install_it(hanoi, monkeypatch, library, name):
    monkeypatch.setitem(sys.modules, library, None)
    rows = marks(hanoi, {f"ada/{name}": HANDED_IN[name], f"ben/{name}": HANDED_IN[name], "ben/out.txt": RIGHT})
    assert [(row["verdict"], row["sure"]) for row in rows.values()] == [("missing", False), ("optimal", False)]
    assert all('pip install ".[marking]"' in row["message"] for row in rows.values())


@pytest.mark.parametrize(("name", "encoding"), [("李伟", "gbk"), ("表", "shift_jis"), ("Søren", "cp850")])
def test_names_with_no_flag_are_read_in_the_encoding_given(hanoi, name, encoding):
    raw = name.encode(encoding)
    blank = "#" * len(raw)
    Path("class.zip").write_bytes(zipped({f"{blank}/out.txt": RIGHT}).replace(f"{blank}/".encode(), raw + b"/"))
    assert "--zip-encoding" in hanoi("check", "class.zip")[2]
    _, out, err = hanoi("check", "class.zip", "--json", "--zip-encoding", encoding)
    assert (json.loads(out)["file"], err) == (f"class.zip/{name}/out.txt", "")
    assert hanoi("check", f"class.zip/{name}/out.txt")[0] == 0


def test_a_workbook_keeps_names_as_text_and_puts_doubtful_rows_first_and_tinted(hanoi):
    names = ["#NUM!", "007", "1-2", "=1+1", "TRUE"]
    marks(hanoi, {f"{name}/out.txt": RIGHT for name in names} | {"ada/shot.png": "x"}, "--output", "marks.xlsx")
    with zipfile.ZipFile("marks.xlsx") as package:
        xml = ElementTree.fromstring(package.read("xl/worksheets/sheet1.xml"))
    assert {row[0].get("t") for row in xml.iter(f"{SHEET}row")} <= {"s", "inlineStr"}
    assert not list(xml.iter(f"{SHEET}f"))
    sheet = openpyxl.load_workbook("marks.xlsx").active
    tinted = {row[0].value: all(cell.fill.fill_type for cell in row) for row in sheet.iter_rows(min_row=2)}
    assert tinted == dict.fromkeys([*names, "zoe"], False) | {"ada": True}
    assert sheet["A2"].value == "ada"
    assert next(column for column in sheet.iter_cols(values_only=True) if column[0] == "moves")[2] == 7
    assert sheet.freeze_panes == "B2"


def test_an_earlier_workbook_is_kept_only_if_it_differs(hanoi):
    marks(hanoi, {"ada/out.txt": RIGHT}, "--output", "marks.xlsx")
    with zipfile.ZipFile("marks.xlsx") as package:
        parts = {name: package.read(name) for name in package.namelist()}
    parts["docProps/core.xml"] = parts["docProps/core.xml"].replace(b">20", b">19")
    Path("marks.xlsx").write_bytes(zipped(parts))
    hanoi(*MARK, "--rings", "3")
    assert not list(Path().glob("*earlier*"))
    book = openpyxl.load_workbook("marks.xlsx")
    book.active["A2"].comment = openpyxl.comments.Comment("Was ill", "Teacher")
    book.save("marks.xlsx")
    os.chmod("marks.xlsx", 0o600)
    annotated, mode = Path("marks.xlsx").read_bytes(), stat.S_IMODE(os.stat("marks.xlsx").st_mode)
    assert "marks.earlier-1.xlsx" in hanoi(*MARK, "--rings", "3")[2]
    assert Path("marks.earlier-1.xlsx").read_bytes() == annotated
    assert stat.S_IMODE(os.stat("marks.xlsx").st_mode) == mode


@pytest.mark.parametrize("other", ["roll", "damaged"])
def test_no_other_workbook_is_replaced(hanoi, other):
    book = openpyxl.Workbook()
    book.active.append(["student", "mark"])
    book.save("marks.xlsx")
    if other == "damaged":
        os.truncate("marks.xlsx", 100)
    before = Path("marks.xlsx").read_bytes()
    Path("class.zip").write_bytes(zipped({"ada/out.txt": RIGHT}))
    status, out, err = hanoi(*MARK)
    assert (status, out, Path("marks.xlsx").read_bytes()) == (2, "", before)
    assert "not a gradebook" in err


def test_a_workbook_gradebook_among_the_homework_is_not_marked(hanoi):
    marks(hanoi, {"ada/out.txt": RIGHT}, "--output", "marks.xlsx")
    assert list(marks(hanoi, {"ada/out.txt": RIGHT, "old.xlsx": Path("marks.xlsx").read_bytes()})) == ["ada"]


def test_without_the_extra_a_workbook_is_refused_before_marking(hanoi, monkeypatch):
    monkeypatch.setitem(sys.modules, "openpyxl", None)
    Path("class.zip").write_bytes(zipped({"ada/out.txt": RIGHT}))
    status, out, err = hanoi(*MARK)
    assert (status, out) == (2, "")
    assert 'pip install ".[marking]"' in err


def test_a_packed_list_is_refused_by_its_unpacked_size_before_it_is_read(hanoi, monkeypatch):
    monkeypatch.setattr("hanoi.homework.source.MOST_BYTES", 100_000)
    monkeypatch.delattr("hanoi.homework.marking.scan_list")
    Path("out.txt.gz").write_bytes(gzip.compress(RIGHT.encode() * 1000))
    assert "The limit for a move list" in hanoi("check", "out.txt.gz")[2]


def test_a_workbook_that_states_its_size_wrongly_is_read_whole():
    book = openpyxl.Workbook()
    for move in MOVES:
        book.active.append([move])
    book.save(data := io.BytesIO())
    with zipfile.ZipFile(data) as package:
        parts = {name: package.read(name).replace(b'"A1:A7"', b'"A1"') for name in package.namelist()}
    assert b'<dimension ref="A1"' in parts["xl/worksheets/sheet1.xml"]
    assert text_in("moves.xlsx", zipped(parts)) == RIGHT


def test_a_lock_file_of_office_is_nobodys_work(hanoi):
    assert list(marks(hanoi, {"~$marks.xlsx": b"\5Ada", "ada/out.txt": RIGHT})) == ["ada"]


def test_a_name_whose_encoding_is_known_is_left_alone(hanoi):
    Path("class.zip").write_bytes(zipped({"Zoë/out.txt": RIGHT, "al/out.txt": RIGHT}))
    assert "--zip-encoding" not in hanoi("check", "class.zip")[2]
    assert "Zoë" in hanoi("check", "class.zip", "--zip-encoding", "gbk")[1]


def test_a_document_too_large_to_hold_is_refused_unread(hanoi, monkeypatch):
    monkeypatch.setattr("hanoi.homework.source.MOST_WHOLE_BYTES", 100)
    assert "128 MiB" in marks(hanoi, {"ada/report.pdf": pdf(MOVES)})["ada"]["message"]


def test_a_word_file_packed_in_a_way_that_hides_its_size_is_not_opened(hanoi):
    with (
        zipfile.ZipFile(io.BytesIO(docx(paragraph(*MOVES)))) as plain,
        zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_BZIP2) as odd,
    ):
        odd.writestr("word/document.xml", plain.read("word/document.xml"))
    assert "damaged" in marks(hanoi, {"ada/report.docx": data.getvalue()})["ada"]["message"]


def test_a_file_in_a_broken_inner_zip_is_told_the_zips_fault(hanoi):
    Path("class.zip").write_bytes(zipped({"ada/work.zip": "no zip"}))
    assert "cannot be opened as a zip" in hanoi("check", "class.zip/ada/work.zip/out.txt")[2]


@pytest.mark.parametrize(("lines", "verdict"), [(MOVES[:2], "unfinished"), (["It begins:", *MOVES[:2]], "optimal")])
def test_two_moves_in_a_report_are_a_list_only_if_it_holds_nothing_else(hanoi, lines, verdict):
    assert (
        marks(hanoi, {"ada/a.docx": docx(paragraph(*lines)), "ada/out.txt": RIGHT + "\n"}, "--goal", "C")["ada"][
            "verdict"
        ]
        == verdict
    )


def test_a_readme_that_cannot_be_read_leaves_the_list_its_verdict_and_a_doubt(hanoi):
    row = marks(hanoi, {"ada/README": "# hanoi play zero\n", "ada/README.gz": "x", "ada/out.txt": RIGHT})["ada"]
    assert (row["verdict"], "README that could not be read" in str(row["doubts"])) == ("optimal", True)


@pytest.mark.parametrize("options", [(), ("--named", "z{student}")])
def test_a_broken_zip_at_the_top_has_a_row_that_says_so(hanoi, options):
    Path("class.zip").write_bytes(zipped({"zoe/out.txt": RIGHT, "ada.zip": "no zip"}))
    rows = [json.loads(row) for row in hanoi("check", "class.zip", "--students", "--json", *options)[1].splitlines()]
    assert rows[0]["message"].startswith("ada.zip: ada.zip cannot be opened")


def test_an_error_with_no_number_is_told_in_its_own_words(hanoi, monkeypatch):
    def refuse(*_):
        raise OSError("The share has gone")

    Path("class/ada").mkdir(parents=True)
    monkeypatch.setattr("hanoi.homework.source.open", refuse, raising=False)
    assert "The share has gone" in hanoi("check", "out.txt")[2]
    monkeypatch.setattr("hanoi.homework.source.os.listdir", refuse)
    assert "The share has gone" in hanoi("check", "class", "--json")[1]
