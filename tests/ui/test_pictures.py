import sys

import pytest
from PIL import Image

from tests import pictures

TOLERANCE = {"motion": 60}  # pixels of one stop. The two pygames stretch a gliding toy a little differently.
USUAL_TOLERANCE = 6


@pytest.mark.skipif(sys.platform != "linux", reason="the sheets show Linux's key names and its rendering of type")
@pytest.mark.parametrize("name", pictures.TOURS)
def test_it_looks_and_sounds_as_it_should(name, tmp_path):
    (now, transcript), sheet = pictures.take_tour(name, tmp_path), Image.open(pictures.FOLDER / f"{name}.png")
    assert transcript.splitlines() == (pictures.FOLDER / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    changed = {
        stop: pictures.pixels_changed(each, sheet.crop(pictures.place_on_sheet(stop, each)))
        for stop, each in enumerate(now)
    }
    tolerance = TOLERANCE.get(name, USUAL_TOLERANCE)
    if differing := {stop: pixels for stop, pixels in changed.items() if pixels > tolerance}:
        pictures.sheet_of(now).save(tmp_path / "now.png")
    assert differing == {}, f"See {tmp_path / 'now.png'}. If it is right, run: python -m tests.pictures"
