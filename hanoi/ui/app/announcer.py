"""Decides what a screen reader is told, and when.

The board says what has happened on it, and a frame marks some of its words as news: the caption, the ending and any
notice. An answer to the player is said at once. Anything else waits until the last words have had time to be heard.
"""

from typing import Literal

from hanoi.core.rules import is_tower
from hanoi.text import hearing
from hanoi.ui.board.board import Happening
from hanoi.ui.board.marks import matching_rings
from hanoi.ui.kit.commands import for_key
from hanoi.ui.kit.frame import Frame
from hanoi.ui.kit.outline import outline_of
from hanoi.ui.screens.shared.view import Toy, View

_CHARACTERS_A_SECOND = 14  # of a reader at its usual rate
_CHINESE_CHARACTER = 3  # takes as long to say as this many letters
_BREATH = 0.35  # seconds between two announcements


class Announcer:
    def __init__(self) -> None:
        self.start_afresh(is_heard=False)

    def start_afresh(self, is_heard: bool) -> None:
        """Forget all that was said, because a reader has begun or ceased to listen."""
        self._is_heard = is_heard
        self._happenings: list[Happening] = []  # since the last frame
        self._echoes: list[str] = []  # the labels of commands that have been run since then
        self._is_answering = True  # The player has just done something.
        self._asked_for: Literal["", "position", "everything"] = ""
        self._offer = ""  # of the key that makes a playback wait. It is said even if the playback outruns it.
        self._offered_on = ""  # the title of the screen where that was last said
        self._waiting: list[str] = []
        self._busy_until = 0.0
        self._news_shown: list[str] = []
        self._title = ""  # of the screen that showed that news
        self._unchosen_tab: str | None = None  # the id of one that has the focus
        self._has_welcomed = False
        self._way_on = ""  # the words for what Enter would do now
        self._way_on_said = ""

    def note(self, happenings: list[Happening]) -> None:
        if self._is_heard:
            self._happenings += happenings

    def echo(self, words: str) -> None:
        """Say these words before whatever else has happened."""
        if self._is_heard:
            self._echoes.append(words)

    def ask_for(self, what: Literal["position", "everything"]) -> None:
        self._asked_for = what

    def player_acted(self) -> None:
        self._is_answering = True

    def offers_a_new_way_on(self, view: View) -> bool:
        """Return whether a view has a button for Enter that the last one had not."""
        return _way_on(view) not in ("", self._way_on)

    def is_speaking(self, now: float) -> bool:
        return bool(self._waiting) or self._way_on != self._way_on_said or now < self._busy_until

    def notice(self, frame: Frame, view: View, playbacks_wait: bool) -> None:
        """Note what is worth saying in a frame that has just been drawn."""
        happenings, self._happenings = self._happenings, []
        self._way_on = _way_on(view)
        if view.moving and not playbacks_wait and self._offered_on != view.title:
            self._offer, self._offered_on = hearing.offer_to_wait(), view.title
        elif not view.moving and self._offered_on != view.title:
            self._offered_on = ""
        if view.moving and not (happenings or self._is_answering):
            return  # A playback's caption waits for its next move, so that a fast one is silent.
        words = self._echoes + self._about_the_focused_tab(frame) + self._about_changes(frame, view, happenings)
        if not self._has_welcomed:
            words = [*_everything(frame, view), hearing.welcome()]
        elif self._asked_for == "position" and view.toy:
            words = _position(view, view.toy)
        elif self._asked_for:
            words = [*_everything(frame, view), view.title]
        if self._is_answering and words:
            self._waiting, self._busy_until = [], 0
        elif view.moving and words:  # Words that a playback has outrun are dropped.
            self._waiting = []
        self._waiting += [_as_a_sentence(hearing.speakable(each)) for each in _without_repeats(words)]
        self._echoes, self._is_answering, self._asked_for, self._has_welcomed = [], False, "", True

    def take(self, now: float, is_enter_taken: bool) -> str:
        """Return what is to be said now, if anything. Enter is taken while a control has the focus."""
        if now < self._busy_until:
            return ""
        words, self._waiting, self._offer = " ".join([self._offer, *self._waiting]).strip(), [], ""
        if is_enter_taken or not self._way_on:
            self._way_on_said = self._way_on
        elif not words and self._way_on != self._way_on_said:  # It comes after everything else.
            words = self._way_on_said = self._way_on
        if words:
            length = sum(1 if character < "\u2e80" else _CHINESE_CHARACTER for character in words)
            self._busy_until = now + length / _CHARACTERS_A_SECOND + _BREATH
        return words

    def _about_changes(self, frame: Frame, view: View, happenings: list[Happening]) -> list[str]:
        """Return the words for what has happened on the toy, and the frame's fresh news."""
        kinds: set[str] = {each.kind for each in happenings}
        if "set up" in kinds or view.title != self._title:
            self._news_shown, self._title = [], view.title
        # Each of these says the position as it now is, so one is enough.
        whole = [each for kind in ("set up", "rearranged") for each in happenings if each.kind == kind]
        happenings = whole[:1] + [each for each in happenings if each not in whole]
        on_the_toy = [words for each in happenings for words in _words_for(each, view.toy)]
        news = self._fresh_news(_news_in(frame, view), kinds)
        return news + on_the_toy if view.moving and kinds == {"moved"} else on_the_toy + news

    def _about_the_focused_tab(self, frame: Frame) -> list[str]:
        """Return a word for a tab that has just been chosen, since Orca says nothing of that."""
        tab = next((each for each in frame.controls if each.id == frame.attention.focused and each.role == "tab"), None)
        was_unchosen, self._unchosen_tab = self._unchosen_tab, tab.id if tab and not tab.on else None
        return [hearing.chosen()] if tab and tab.on and tab.id == was_unchosen else []

    def _fresh_news(self, news: list[str], kinds: set[str]) -> list[str]:
        """Return the news that was not in the last frame. A refusal's reason is said even if it was."""
        shown, self._news_shown = self._news_shown, news
        if kinds == {"lifted"}:  # A lift only clears a remark away, and what lay under it has been heard.
            return []
        fresh = [words for words in news if words not in shown]
        return news[-1:] if "refused" in kinds and not fresh else fresh


def _news_in(frame: Frame, view: View) -> list[str]:
    """Return the words that are announced when they appear. On a page with nothing to press, all of them are."""
    about_a_list = (
        [hearing.there_is_a_list(frame.by_ear)] if any(each.role == "item" for each in outline_of(frame)) else []
    )
    if view.toy is None and not frame.page_controls:
        return about_a_list + _loose_words(frame, view)
    return about_a_list + [reading.words for reading in frame.readings if reading.is_news]


def _way_on(view: View) -> str:
    """Return the words for the button under a toy that Enter would press, if there is one."""
    on_enter = for_key(view.commands, "enter")
    buttons = view.footer.middle if view.footer and not view.moving else ()
    is_offered = on_enter and any(button.command.id == on_enter.id for button in buttons)
    return hearing.way_on(on_enter.label) if on_enter and is_offered else ""


def _words_for(happening: Happening, toy: Toy | None) -> list[str]:
    if toy and happening.kind == "set up":
        return hearing.position_of(toy.puzzle, toy.position, toy.peg_names) + hearing.goal_of(toy.puzzle)
    if toy and happening.kind == "rearranged":
        return hearing.position_of(toy.puzzle, toy.position, {})
    is_ticked = toy and not is_tower(toy.puzzle.goal) and happening.kind == "moved"
    if toy and is_ticked and happening.rings[0] in matching_rings(toy.position, toy.puzzle.goal):
        return [*hearing.happening(*happening), hearing.in_place()]
    return hearing.happening(*happening)


def _everything(frame: Frame, view: View) -> list[str]:
    """Return the whole position and the goal, if there is a toy, and then all the words that are on no control."""
    toy, words = view.toy, _loose_words(frame, view)
    return _position(view, toy) + hearing.goal_of(toy.puzzle) + words if toy else words


def _position(view: View, toy: Toy) -> list[str]:
    held = view.hand.held if view.hand else None
    holding = hearing.happening("lifted", held.rings, held.source) if held else []
    return hearing.position_of(toy.puzzle, toy.position, toy.peg_names) + holding


def _loose_words(frame: Frame, view: View) -> list[str]:
    """Return the words that are on no control. The title is left out, since the reader says it as the focus arrives."""
    return [each.name for each in outline_of(frame) if each.role == "text" and each.name != view.title]


def _without_repeats(words: list[str]) -> list[str]:
    """Return the pieces that are not empty, leaving out any that another ends with, as a caption may with the rule."""
    return [each for each in words if each and not any(other.endswith(f" {each}") for other in words)]


def _as_a_sentence(words: str) -> str:
    """Return words that end in a stop, so that the reader pauses after them."""
    return f"{words}." if words[-1].isalnum() else words
