"""Keeps the context and the save folder in step: it opens the player's games, and stores what they earn."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from hanoi.core.errors import Report
from hanoi.core.puzzle import Puzzle
from hanoi.game.help import Help
from hanoi.game.history import Game
from hanoi.game.kinds import has_par
from hanoi.game.path import PathStep
from hanoi.game.records import Achievements, Summary
from hanoi.game.referee import Referee, moves_at_stake
from hanoi.language import tr
from hanoi.storage.saves import SaveFolder
from hanoi.text import playing, tries
from hanoi.ui.app.gate import Gate
from hanoi.ui.app.jobs import MOMENT, Jobs
from hanoi.ui.kit.commands import Reply, intents_in
from hanoi.ui.screens.shared import intents
from hanoi.ui.screens.shared.context import Context


class SavedRecords(NamedTuple):
    """All that the save folder holds, apart from the settings, the help and the games' histories."""

    names_of_wins: set[str]
    achievements: Achievements | None  # None if the wins are as they were when they were last read
    passes: set[str]
    unfinished: list[Summary]


class Session:
    def __init__(self, folder: SaveFolder, context: Context, gate: Gate, jobs: Jobs) -> None:
        self.folder = folder
        self._context = context
        self._gate = gate
        self._jobs = jobs
        self._game: Game | None = None  # None while one is being opened
        # These are kept apart, for when the disk refuses them or was read just before they came.
        self._won_here: list[Summary] = []
        self._passed: set[str] = set()
        self._wins_read: set[str] = set()  # the names of their files

    @property
    def has_a_game(self) -> bool:
        return self._game is not None

    def act(self, intent: intents.SessionIntent) -> Reply:
        folder, today, opening = self.folder, self._context.today, partial(self._gate.wait_for, label=tr("Opening…"))
        match intent:
            case intents.Resume(then):
                opening(lambda _: self._with_help(folder.last_game(today)), partial(self._resume, then))
            case intents.OpenGame(puzzle, kind, key):
                self._leave_game()
                opening(
                    lambda _: self._with_help(folder.game_of(puzzle, kind, today, key)), partial(self._open, intent)
                )
            case intents.OpenDaily(day):
                self.autosave()
                opening(lambda _: folder.daily_of(day, today), lambda found: intents.OpenGame(*found))
            case intents.OpenNextStep():
                opening(self._load_records, self._open_next_step)
            case intents.Practise(puzzle, states, kind):
                self._context.referee.practise(puzzle, states, kind)
                return intents.ShowGame()
            case intents.ReadRecords():
                self.autosave()
                self.read_records(MOMENT)
            case intents.StoreWin():
                self._store_win()
            case intents.StorePass(step_id):
                self._store_pass(step_id)
            case intents.StartAfresh(agreed=False):
                return self._question_of_starting_afresh()
            case intents.StartAfresh():
                self.autosave()
                return self._meet_a_newcomer(folder.move_records_aside())
            case intents.CatchUp(on_show):
                return self._catch_up(on_show)
            case _:
                raise intents.Unhandled(intent)
        return None

    def autosave(self) -> None:
        if self._game:
            self.folder.autosave(self._game)
        self.folder.save_settings(self._context.settings)

    def save_now(self) -> bool:
        """Save, wait, and return whether all is on disk. The game is saved even unchanged, lest its file has gone."""
        if self._game:
            self.folder.save(self._game)
        self.folder.save_settings(self._context.settings)
        return self.folder.flush()

    # Games

    def _with_help(self, game: Game) -> tuple[Game, Help]:
        return game, self.folder.help_with(game.puzzle)

    def _leave_game(self) -> None:
        if self._game:
            self.folder.leave(self._game)
        self._game = None

    def _take_game(self, game: Game, help: Help) -> None:
        self._game = game
        self._context.referee = Referee(game, help, lambda: self._context.today)

    def _resume(self, then: Reply, found: tuple[Game, Help]) -> Reply:
        self._take_game(*found)
        return then

    def _open(self, asked: intents.OpenGame, found: tuple[Game, Help]) -> Reply:
        context, game = self._context, found[0]
        self._take_game(*found)
        context.settings = context.settings._replace(on_the_path=isinstance(game.kind, PathStep))
        had_moves = game.moves > 0
        if asked.afresh:
            context.referee.restart()
        greeting = None
        if game.moves and not game.solved:
            greeting = playing.back_where_left
        elif (had_moves or moves_at_stake(game)) and context.referee.can_undo and not has_par(game.kind):
            greeting = playing.earlier_moves_kept
        return [intents.ShowGame(greeting=greeting), *intents_in(asked.then)]

    # Wins and passes

    def read_records(self, patience: float) -> None:
        """Begin to read the wins, the passes and the unfinished games, and wait so many seconds for them."""
        self._jobs.start("records", self._load_records, self._take_records)
        self._jobs.wait("records", patience)

    def _load_records(self, report: Report) -> SavedRecords:
        names, achievements = self.folder.names_of_wins(), None
        if names != self._wins_read:
            achievements = Achievements(self.folder.summaries("wins"))
        unfinished = [game for game in self.folder.summaries("games") if game.unfinished]
        return SavedRecords(names, achievements, self.folder.passes(), unfinished)

    def _take_records(self, records: SavedRecords) -> None:
        self._wins_read, self._context.kept_games = records.names_of_wins, records.unfinished
        self._passed |= records.passes
        self._take(records.achievements or self._context.achievements)

    def _open_next_step(self, records: SavedRecords) -> Reply:
        self._take_records(records)
        return intents.OpenStep(self._context.next_step)

    def _store_win(self) -> None:
        self._won_here.append(self.folder.add_win(self._context.referee.own))
        self._wins_read.add(Path(self._won_here[-1].key).name)
        self.autosave()
        self._take(self._context.achievements)

    def _store_pass(self, step_id: str) -> None:
        self.folder.add_pass(step_id)
        self._passed.add(step_id)
        self._context.achievements.practised.add(step_id)

    def _take(self, achievements: Achievements) -> None:
        for win in self._won_here:
            achievements.add(win)
        achievements.practised |= self._passed
        self._context.achievements, self._context.newcomer = achievements, not achievements.has_won

    # Starting afresh, and coming back

    def _catch_up(self, on_show: Puzzle | None) -> Reply:
        """Start afresh if another window has. Or else take in its help, and put an earlier day's help out of sight."""
        if kept := self.folder.moved_aside_by_another():
            self.autosave()
            return self._meet_a_newcomer(kept)
        if game := self._game:
            help, today = self.folder.help_with(game.puzzle), self._context.today
            is_stale = help.calls_for_a_new_start(game, today) and help.covers(game.attempt, today)
            if is_stale and game.puzzle == on_show:
                return intents.OpenGame(game.puzzle, game.kind, then=intents.ShowGame(greeting=tries.a_new_day))
        return None

    def _question_of_starting_afresh(self) -> Reply:
        consequence = tr(
            "All games, wins and steps passed are moved aside, and the settings stay. Nothing is deleted: it goes to "
            "{folder}",
            folder=self.folder.earlier,
        )
        return intents.Ask(tr("Start afresh?"), consequence, tr("Start afresh"), intents.StartAfresh(agreed=True))

    def _meet_a_newcomer(self, kept: Path) -> Reply:
        """Forget the records, which have been moved to the folder `kept`, and open the game as a launch would."""
        context = self._context
        self._jobs.cancel("records")
        self.folder.forget_records()
        self._game, self._won_here, self._passed, self._wins_read = None, [], set(), set()
        context.settings, context.kept_games = context.settings._replace(step="", on_the_path=False), []
        self._take(Achievements())
        self.read_records(patience=0)
        notice = tr("This is a fresh start. The old records are in {folder}", folder=kept)
        return intents.Resume([intents.ShowGame(), intents.Tell(notice)])
