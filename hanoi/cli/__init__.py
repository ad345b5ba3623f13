"""The command line. Each command is a module in `commands`, loaded only when it is used."""

import errno
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from hanoi.cli import dependencies, streams
from hanoi.cli.options import Parser
from hanoi.core.errors import HanoiError

VERSION = "1.4.0"
COMMANDS = {
    "play": "open the game (what plain `hanoi` does)",
    "learn": "learn the trick, in about twenty minutes",
    "demo": "watch the solution, or export it as a GIF",
    "solve": "print a shortest solution",
    "hint": "print the best move and the plan behind it",
    "check": "judge move lists",
    "ask": "a textbook exercise, to diff a student's program against",
    "compare": "measure recursion against iteration",
}
_IN_A_WINDOW = ("play", "learn", "demo")
_UNUSABLE, _INTERRUPTED, _PIPE_CLOSED = 2, 130, 141  # The last two are a shell's own, and never taken for a verdict.


def main(arguments: Sequence[str] | None = None) -> int:
    """Carry out a command line and return its exit status. A failure becomes one message, not a traceback."""
    try:
        return _run(list(sys.argv[1:] if arguments is None else arguments) or ["play"])
    except HanoiError as error:
        streams.complain(str(error))
    except ModuleNotFoundError as error:
        if not dependencies.is_a_library(module := error.name or ""):
            raise
        streams.complain(dependencies.how_to_install(module))
    except MemoryError:
        streams.complain("There is not enough memory for that. Close other programs, or use fewer rings.")
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        if sys.stdout is not None:  # Python flushes it once more as it exits, and would complain again.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno == errno.EPIPE or (error.errno == errno.EINVAL and sys.platform == "win32"):
            return _PIPE_CLOSED
        streams.complain(f"Cannot write the result: {error.strerror}. Send it somewhere else.")
    except Exception as error:
        if sys.stderr is not None:
            raise
        streams.complain(f"Something went wrong: {error!r}")
    return _UNUSABLE


def _run(arguments: list[str]) -> int:
    streams.prepare()
    if arguments[0] not in _IN_A_WINDOW or {"-h", "--help"} & set(arguments):
        streams.require_output()
    parser = Parser(prog="hanoi", description="The Tower of Hanoi. With no command, opens the game where you left it.")
    parser.add_argument("--version", action="version", version=f"hanoi {VERSION}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        if name == arguments[0]:
            module = import_module(f"hanoi.cli.commands.{name}")
            module.add_options(command)
    options = parser.parse_args(arguments)
    if options.command in _IN_A_WINDOW:
        dependencies.require_all()  # Some load late, when the window could only say that something went wrong.
    status = int(module.run(options))
    if sys.stdout is not None:
        sys.stdout.flush()
    return status
