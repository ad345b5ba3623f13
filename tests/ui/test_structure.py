"""The rules of docs/architecture.md that the import contracts cannot state."""

import ast
from pathlib import Path

import pytest

import hanoi
from hanoi.ui.screens.shared import intents

UI = Path(hanoi.__file__).parent / "ui"


def nodes_in(folder, kind):
    for path in sorted(folder.rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, kind):
                yield path.name, node


def test_every_screen_derives_from_screen_alone():
    classes = [node for _, node in nodes_in(UI, ast.ClassDef) if node.name.endswith("Screen")]
    bases = {node.name: [ast.unparse(base) for base in node.bases] for node in classes}
    assert bases["PlayScreen"] == ["Screen"]
    assert [name for name in bases if bases[name] != ["Screen"]] == ["ToggleFullScreen", "Screen"]


def test_only_text_makes_lines():
    imports = [(file, node) for file, node in nodes_in(UI, ast.ImportFrom) if node.module == "hanoi.text.line"]
    assert imports
    assert [file for file, node in imports if {name.name for name in node.names} & {"said", "stressed"}] == []


def test_only_the_gate_knows_whether_a_table_is_ready():
    assert {file for file, node in nodes_in(UI, ast.Attribute) if node.attr == "ready"} == {"gate.py"}


def test_only_the_help_desk_records_help():
    attributes = [(file, node.attr) for file, node in nodes_in(UI, ast.Attribute)]
    assert {file for file, name in attributes if name in ("mark_helped", "give", "note_help")} == {"help_desk.py"}
    assert [file for file, node in nodes_in(UI, ast.Attribute) if ast.unparse(node) == "navigator.reveal"] == [
        "director.py"
    ]


@pytest.mark.parametrize("base", ["Intent", "SessionIntent", "Revealing", "ScreenIntent", "DesktopIntent"])
def test_an_intent_that_nothing_handles_is_an_error(start, base):
    with pytest.raises(intents.Unhandled):
        start("3").app.act(getattr(intents, base)())
