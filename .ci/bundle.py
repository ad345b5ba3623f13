"""Builds the game in dist/ as a program that needs no Python. It works only on the kind of system that built it.

pip install ".[bundle]"
python .ci/bundle.py
"""

import shutil
import sys
import tempfile
from pathlib import Path

import PyInstaller.__main__

ROOT = Path(__file__).resolve().parents[1]
DIST = ROOT / "dist"


def build() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        PyInstaller.__main__.run(
            [
                str(ROOT / ".ci/Hanoi.spec"),
                "--noconfirm",
                "--log-level=WARN",
                f"--distpath={DIST}",
                f"--workpath={scratch}",
            ]
        )
    if sys.platform == "linux":
        shutil.copytree(ROOT / ".ci/linux", DIST / "Hanoi", dirs_exist_ok=True)
        shutil.copy(ROOT / "assets/icon.png", DIST / "Hanoi/hanoi.png")


if __name__ == "__main__":
    build()
    print(f"Built in {DIST}")
