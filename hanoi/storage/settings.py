from dataclasses import asdict, dataclass

from hanoi.storage.documents import Document, checked, encoded

FORMAT = "hanoi-settings"


@dataclass
class Settings:
    theme: str = "dark"
    muted: bool = False
    reduced_motion: bool = False
    large_text: bool = False
    calm: bool = False  # hides the clock and "to go"
    width: int = 1280
    height: int = 720
    panel_share: float = 0.36  # of the window's width

    def encoded(self) -> bytes:
        return encoded(FORMAT, asdict(self))


def read_settings(document: Document) -> Settings:
    """A setting that the file lacks keeps its default, so that adding one needs no new version."""
    defaults = asdict(Settings())
    return Settings(**{name: checked(document.get(name, value), name, type(value)) for name, value in defaults.items()})
