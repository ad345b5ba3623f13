"""Brings every catalogue up to date with the source, and compiles it: python .scripts/update_catalogues.py

A new sentence is left untranslated, and one that has changed is marked fuzzy. The tests fail until both kinds
have been translated.
"""

import io
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from babel.messages import Catalog, extract, mofile, pofile

from hanoi.language import LANGUAGES

ROOT = Path(__file__).resolve().parents[1]
LOCALE = ROOT / "assets/locale"
# Which arguments of each function are sentences. Babel takes only one message from a call, and some calls hold two,
# so the source is read once with each of these tables.
KEYWORDS: list[Any] = [
    {"tr": (1,), "trn": (1, 2), "trc": ((1, "c"), 2), "about_rings": (1,), "RuleSet": (1,)},
    {"about_rings": (2,), "RuleSet": (2,)},
]
_NOBODY: Any = dict.fromkeys(("msgid_bugs_address", "last_translator", "language_team"), "none")


def extracted() -> Catalog:
    """Return a catalogue of every English sentence in the source and in the assets."""
    template = Catalog()
    for keywords in KEYWORDS:
        for file, _, sentence, _, context in extract.extract_from_dir(ROOT / "hanoi", keywords=keywords):
            template.add(sentence, locations=[(f"hanoi/{Path(file).as_posix()}", 0)], context=context)
    for path in [ROOT / "assets/path.json", ROOT / "assets/book.json", *sorted(ROOT.glob("assets/themes/*.json"))]:
        for sentence in sentences_in(json.loads(path.read_bytes())):
            template.add(sentence, locations=[(path.relative_to(ROOT).as_posix(), 0)])
    return template


def sentences_in(data: Any) -> Iterator[str]:
    if isinstance(data, dict):
        yield from (data[key] for key in ("label", "name", "idea", "learned") if key in data)
        yield from data.get("lessons", ())
        data = data.get("steps")
    for each in data if isinstance(data, list) else ():
        yield from sentences_in(each)


def po_file(language: str) -> Path:
    return LOCALE / language / "LC_MESSAGES" / "hanoi.po"


def read(language: str) -> Catalog:
    if not po_file(language).exists():
        return Catalog(language, header_comment="# Glossary:", project="Hanoi", version="1", fuzzy=False, **_NOBODY)
    with po_file(language).open("rb") as file:
        return pofile.read_po(file)


def compiled(catalogue: Catalog) -> bytes:
    buffer = io.BytesIO()
    mofile.write_mo(buffer, catalogue)
    return buffer.getvalue()


def update(language: str, template: Catalog) -> None:
    catalogue, path = read(language), po_file(language)
    catalogue.update(template, update_creation_date=False)
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        pofile.write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
    path.with_suffix(".mo").write_bytes(compiled(read(language)))


if __name__ == "__main__":
    sentences = extracted()
    for code in list(LANGUAGES)[1:]:
        update(code, sentences)
