"""The player's language. Every sentence that the window shows passes through here whole, with named blanks."""


def tr(sentence: str, **blanks: object) -> str:
    return sentence.format(**blanks)


def trn(for_one: str, for_more: str, count: int, **blanks: object) -> str:
    """The count chooses the sentence, and fills the blank {n} unless that is given."""
    return (for_one if count == 1 else for_more).format(**{"n": count, **blanks})
