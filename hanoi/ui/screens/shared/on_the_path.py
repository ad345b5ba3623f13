"""What every step of the path has: its place in its chapter, its pass, and the way on."""

from functools import partial

from hanoi.game.path import PathStep, dares_of, ends_its_chapter, step_after, steps_of
from hanoi.language import tr
from hanoi.ui.kit.commands import Command, Intent
from hanoi.ui.screens.shared.context import Context
from hanoi.ui.screens.shared.intents import OpenStep, ShowBook, StorePass
from hanoi.ui.screens.shared.screen import menu_command
from hanoi.ui.screens.shared.view import Heading


def place_of(step: PathStep, context: Context) -> str:
    if step.is_a_dare:
        return tr("{chapter} · a dare", chapter=tr(step.chapter.name))
    steps = steps_of(context.path, step.chapter)
    return tr(
        "{chapter} · step {number} of {steps}",
        chapter=tr(step.chapter.name),
        number=steps.index(step) + 1,
        steps=len(steps),
    )


def heading_of(step: PathStep, context: Context) -> Heading:
    return Heading(menu_command(), tr(step.name), overline=place_of(step, context))


def window_title_of(step: PathStep) -> str:
    return tr("Hanoi · Learn · {step}", step=tr(step.name))


def onward_from(step: PathStep, context: Context) -> Command:
    following = step_after(context.path, step)
    if following is None:
        return Command("onward", tr("Open the book"), ShowBook)
    return Command("onward", tr("Next: {step}", step=tr(following.name)), partial(OpenStep, following))


def after_a_pass(step: PathStep, context: Context) -> list[Command]:
    """Return the ways on from a passed step, the best first. A chapter that has taught its trick opens the book."""
    onward = onward_from(step, context)
    if not (step.chapter.learned and (step.is_a_dare or ends_its_chapter(context.path, step))):
        return [onward]
    following = step_after(context.path, step)
    chapter = [onward._replace(label=tr(following.chapter.name))] if following else []
    dares = [
        Command("dare", tr("Dare: {step}", step=tr(dare.name)), partial(OpenStep, dare))
        for dare in dares_of(context.path, step.chapter)
        if dare != step
    ]
    return [Command("book", tr("Open the book"), ShowBook), *chapter, *dares]


def skip(step: PathStep, context: Context) -> Command:
    """Return the command that goes on without passing a step. An optional chapter is skipped whole."""
    if step.chapter.optional:
        last = steps_of(context.path, step.chapter)[-1]
        return onward_from(last, context)._replace(id="skip", label=tr("Skip this chapter"))
    return onward_from(step, context)._replace(id="skip", label=tr("Skip"))


def passing(step: PathStep, context: Context) -> list[Intent]:
    """Return the intent that stores the pass of a step of practice, or nothing if it is stored already."""
    return [] if step.id in context.achievements.practised else [StorePass(step.id)]
