"""Acts on what a screen asks of the world outside the game: sound, speech, the clipboard, and the user's files."""

from functools import partial

from hanoi.core.errors import Report
from hanoi.core.puzzle import Puzzle
from hanoi.core.spec import parse_puzzle_line, write_puzzle_line
from hanoi.language import tr
from hanoi.storage.puzzles import Asked, asked_for
from hanoi.text import hearing
from hanoi.ui.app import outputs, sdl
from hanoi.ui.app.announcer import Announcer
from hanoi.ui.app.gate import Gate
from hanoi.ui.app.jobs import Jobs
from hanoi.ui.app.sound import Speaker
from hanoi.ui.app.stack import ScreenStack
from hanoi.ui.kit.commands import Intent, Reply
from hanoi.ui.screens.shared import intents
from hanoi.ui.screens.shared.context import Context

_PITCHES = 12  # With more rings than this, neighbours share a sound.


class Desktop:
    def __init__(self, context: Context, screens: ScreenStack, gate: Gate, jobs: Jobs) -> None:
        self._context = context
        self._screens = screens
        self._gate = gate
        self._jobs = jobs
        self.speaker = Speaker()
        self.announcer = Announcer()

    def act(self, intent: intents.DesktopIntent) -> Reply:
        context = self._context
        match intent:
            case intents.PlaySound():
                self._play(intent)
            case intents.Echo(words):
                self.announcer.echo(words)
            case intents.SayEverything():
                self.announcer.ask_for("everything")
            case intents.SayThePosition():
                self.announcer.ask_for("position")
            case intents.ToggleWaiting():
                context.waits_for_speech = not context.waits_for_speech
                return intents.Tell(hearing.waiting(context.waits_for_speech))
            case intents.Export(review):
                self._jobs.start("export", partial(outputs.export_review, review), _as_it_is, tr("Exporting…"))
            case intents.SaveLicences():
                self._jobs.start("export", outputs.save_licences, _as_it_is)
            case intents.ReviewFile(path):
                self._gate.wait_for(partial(_read_for_review, path), _as_it_is, tr("Reading…"))
            case intents.CopyText(text, notice):
                sdl.copy(text)
                return intents.Tell(notice)
            case intents.CopyPuzzle():
                line = write_puzzle_line((self._screens.view.toy or context.referee.game).puzzle)
                return intents.CopyText(line, tr("Copied: {line}", line=line))
            case intents.PastePuzzle():
                self._gate.wait_for(partial(asked_for, parse_puzzle_line(sdl.paste()), context.today), self._paste)
            case intents.PasteText(then):
                return then(sdl.paste())
            case _:
                raise intents.Unhandled(intent)
        return None

    def listen_to_the_toy(self) -> None:
        """Sound whatever has knocked on the toy, and tell the announcer what has happened there."""
        board, toy = self._context.board, self._screens.view.toy
        self.announcer.note(board.take_happenings())
        for name, ring, pan, on_stand in board.take_knocks():
            if toy:
                depth = (ring - 1) / (max(_PITCHES, toy.puzzle.rings) - 1)
                self._play(intents.PlaySound(name, min(1, depth), pan, on_stand))

    def _play(self, sound: intents.PlaySound) -> None:
        if not self._context.settings.muted:
            self.speaker.volume = self._context.settings.volume
            self.speaker.play(sound, self._context.clock.now)

    def _paste(self, asked: Asked) -> Reply:
        """Hand a puzzle that is spelt out to the screen. One of the book's or a daily is opened as that."""
        return self._screens.view.paste(asked) if isinstance(asked, Puzzle) else intents.opening(asked)


def _read_for_review(path: str, report: Report) -> Intent:
    from hanoi.ui.app.reviewing import read_for_review

    return read_for_review(path, report)


def _as_it_is(intent: Intent) -> Intent:
    return intent
