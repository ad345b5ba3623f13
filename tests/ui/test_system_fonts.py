"""Which of the system's fonts draws Chinese."""

import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from PIL import ImageFont

from hanoi.ui.kit import fonts, system_fonts
from hanoi.ui.kit.system_fonts import FontFile, chinese_font, open_font
from tests.driver import pygame

NOTO = Path("/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc")
needs_noto = pytest.mark.skipif(not NOTO.exists(), reason="needs Debian's fonts-noto-cjk")
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux asks fontconfig")


@needs_noto
@pytest.mark.parametrize(("bold", "style"), [(False, "Regular"), (True, "Bold")])
def test_noto_is_used_in_its_simplified_chinese_face(bold, style):
    file = chinese_font(bold)
    assert ImageFont.truetype(file.path, index=file.number).getname() == ("Noto Sans CJK SC", style)


@needs_noto
def test_the_face_that_is_drawn_is_the_one_that_was_chosen():
    """Pillow can open any face. In Japanese, the first, this character has a stroke down its left side."""

    def ink_by_pillow(number):
        return sum(ImageFont.truetype(NOTO, 200, index=number).getmask("直")) / 255

    ((font, segment),) = fonts.segments_of("直", "regular", 200)
    ink = pygame.mask.from_surface(font.render(segment, True, "white")).count()
    assert abs(ink - ink_by_pillow(chinese_font(False).number)) < abs(ink - ink_by_pillow(0))


@needs_noto
def test_opening_a_later_face_leaves_the_file_as_it_was(tmp_path):
    (copy := tmp_path / "fonts.ttc").write_bytes(NOTO.read_bytes())
    open_font(FontFile(str(copy), 2), 20)
    assert copy.read_bytes()[:64] == NOTO.read_bytes()[:64]


@pytest.mark.parametrize(("bold", "file"), [(False, "msyh.ttc"), (True, "msyhbd.ttc")])
def test_on_windows_yahei_is_not_light(bold, file, monkeypatch):
    """pygame's own parser is given the names in Windows's registry, in their order there."""
    listed = {}
    for weight, name in ("", "msyh.ttc"), (" Bold", "msyhbd.ttc"), (" Light", "msyhl.ttc"):
        pygame.sysfont._parse_font_entry_win(f"Microsoft YaHei{weight} ", f"C:/Windows/Fonts/{name}", listed)
    monkeypatch.setattr(pygame.sysfont, "Sysfonts", listed)
    monkeypatch.setattr(pygame.sysfont, "initsysfonts", lambda: None)
    monkeypatch.setattr(system_fonts, "sys", SimpleNamespace(platform="win32"))
    assert chinese_font(bold) == FontFile(f"C:/Windows/Fonts/{file}")


@on_linux
@pytest.mark.parametrize("folders", ["", f"<dir>{Path(fonts.FILES['regular']).parent}</dir>"], ids=["none", "Latin"])
def test_a_font_without_chinese_is_not_taken(folders, tmp_path, monkeypatch):
    (settings := tmp_path / "fonts.conf").write_text(
        f"<fontconfig>{folders}<cachedir>{tmp_path}</cachedir></fontconfig>"
    )
    monkeypatch.setenv("FONTCONFIG_FILE", str(settings))
    assert chinese_font(False) is None


@on_linux
def test_without_fontconfig_there_is_no_font(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert chinese_font(False) is None
