"""The reasons why a move can be illegal. The board acts a refusal out, and `IllegalMove` carries its message."""

from enum import Enum, auto
from typing import NamedTuple

from hanoi.language import tr


class Cause(Enum):
    NO_SUCH_PEG = auto()
    SAME_PEG = auto()
    FORBIDDEN_LANE = auto()
    EMPTY_PEG = auto()
    NO_SUCH_RING = auto()
    ELSEWHERE = auto()
    BURIED = auto()
    TOO_LARGE = auto()


class Refusal(NamedTuple):
    """An illegal move, with the cause and the details that its message needs."""

    cause: Cause
    ring: int
    source: str
    dest: str
    other: int | str = ""  # the ring or the peg that the cause is about
    limit: int | str = ""  # the bound or the rule that was broken

    @property
    def message(self) -> str:
        blanks = self._asdict()
        match self.cause:
            case Cause.NO_SUCH_PEG:
                return tr("There is no peg {other}: the pegs are A to {limit}.", **blanks)
            case Cause.SAME_PEG:
                return tr("A ring must move to another peg, not from {source} to {dest}.", **blanks)
            case Cause.FORBIDDEN_LANE:
                return " ".join((tr("No ring can go from {source} to {dest}.", **blanks), tr(str(self.limit))))
            case Cause.EMPTY_PEG:
                return tr("Peg {source} is empty: there is no ring to move.", **blanks)
            case Cause.NO_SUCH_RING:
                return tr("There is no ring {ring}: the largest is ring {limit}.", **blanks)
            case Cause.ELSEWHERE:
                return tr("Ring {ring} is on {other}, not on {source}.", **blanks)
            case Cause.BURIED:
                return tr("Ring {ring} is under ring {other}: only a top ring can move.", **blanks)
            case Cause.TOO_LARGE:
                return tr("Ring {ring} can't go on ring {other}: it is larger.", **blanks)
