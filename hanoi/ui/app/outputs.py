"""Writes the files that the player asks for. Writing is slow, so the app calls these functions in jobs."""

import io

import pygame

from hanoi.core.errors import Report
from hanoi.game.review import Review
from hanoi.language import tr
from hanoi.storage.assets import LICENCES, asset
from hanoi.storage.export import export
from hanoi.storage.files import new_export, new_picture, replacing, reserving, writing
from hanoi.ui.screens.shared.intents import Tell


def export_review(review: Review, report: Report) -> Tell:
    path = export(review, report)
    if review.fault:
        return Tell(tr("Saved up to the illegal move as {path}, with a CSV beside it.", path=path))
    return Tell(tr("Saved as {path}, with a CSV beside it.", path=path))


def save_licences(report: Report) -> Tell:
    with reserving(new_export) as path, writing(path), replacing(path) as file:
        file.write(asset(LICENCES).read_bytes())
    return Tell(tr("The licences of the libraries in this program are saved as {path}", path=path))


def save_picture(picture: pygame.Surface, report: Report) -> Tell:
    encoded = io.BytesIO()  # pygame would hide why a write failed.
    pygame.image.save(picture, encoded, "png")
    with reserving(new_picture) as path, writing(path), replacing(path) as file:
        file.write(encoded.getvalue())
    return Tell(tr("Picture saved as {path}", path=path))
