"""How learning platforms name the files in a class's download, and what their own files say about the students."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from itertools import takewhile
from typing import Any, NamedTuple

from hanoi.core.errors import HanoiError, printable, unreported
from hanoi.homework.documents import FORMATS
from hanoi.homework.evidence import TYPED_TEXT
from hanoi.homework.source import HandIn, in_blocks

# Each pattern matches a path in the download. `id` is the student, `when` the attempt, and `file` the student's own
# name for the file. A folder's path ends with a slash.
PATTERNS = [
    ("Blackboard", r"(?P<id>[^/]+?_[^/]+?)_(?P<word>[^\d_/]+)_(?P<when>\d{4}(?:-\d\d){5})(?:_(?P<file>.+)|\.txt)"),
    ("Moodle", r"(?P<name>[^/]+?)_(?P<id>\d+)_assignsubmission_[a-z]+(?:_?/|_)(?P<file>.*)"),
    ("Brightspace", r"(?P<id>\d+-\d+) - (?P<name>[^/]+?)- (?P<when>(?:(?! - )[^/])*\d{4}[^/]*?)(?:/| - )(?P<file>.*)"),
    ("Gradescope", r"(?P<id>submission_\d+)/(?P<file>.*)"),
    ("Gradescope PDF", r"(?P<id>(?P<file>[^/]+\.pdf))"),
    ("Teams", r"(?P<id>[^/]+)/(?P<when>[^/]+/Version \d+)/(?P<file>.*)"),
    ("Canvas", r"(?:(?P<name>[^/]*?)_)??(?:LATE_)?(?P<id>\d+|anon_[^\W_]+)_(?:\d+_|(?=text\.|link\.))(?P<file>.+)"),
]
_METADATA = "submission_metadata.yml"
OWN_FILES = ("index.html", _METADATA)  # at the top of a download
_LEAST_FITTING = 2 / 3  # of the names at the top

_RECEIPT_NAME = re.compile(r"[^:：\n]+[:：] *(?P<name>.+) \((?P<id>[^()\n]+)\)\s*$", re.MULTILINE)
_RECEIPT_WORDING = re.compile(
    r"""(?mx)
      \A(?:(?=.*[:：]).+\n){1,8}?(?=\n|Submission\ Field:)           # the name, the date and the grade
    | ^(?:Submission\ Field|Comments|Files):
    | ^(?:There\ (?:is|are)\ no\ student|No\ files\ were\ attached).*
    | ^(?:\t.*\n)?.*_\d{4}(?:-\d\d){5}.* | ^\s?Original\ filename:.*    # a file's two names
    """
)
_TIME_WITHOUT_COLON = re.compile(r" (\d?\d)(\d\d)(?=(?: [AP]M)?$)")  # A file's name cannot hold a colon.
_DATE_FORMATS = [
    "%Y-%m-%d-%H-%M-%S",
    *(
        f"{day} {time}"
        for day in ("%b %d %Y", "%B %d %Y", "%d %b %Y", "%d %B %Y", "%Y-%m-%d")
        for time in ("%I:%M %p", "%H:%M")
    ),
]


class Entry(NamedTuple):
    """A file in a download, with whose it is."""

    file: HandIn  # Its place is the student's own name for it.
    id: str
    name: str = ""
    when: str = ""
    earlier_attempts: int = 0  # that the platform tells of, but left out of the download
    ambiguity: str = ""


class Download(NamedTuple):
    platform: str
    entries: list[Entry]
    strays: list[HandIn]  # whose names do not fit


def path_of(file: HandIn) -> str:
    return "/".join(file.place) + ("" if file.text else "/")


def recognised(found: list[HandIn]) -> Download | None:
    """Return the files as a platform's download, or None if too few of their names fit any platform."""
    work = [file for file in found if path_of(file) not in OWN_FILES]
    for platform, pattern in PATTERNS:
        matches = [(file, re.fullmatch(pattern, path_of(file))) for file in work]
        entries = [_entry(file, match.groupdict("")) for file, match in matches if match]
        fitting = {file.place[0] for file, match in matches if match}
        if not entries or len(fitting) < _LEAST_FITTING * len({file.place[0] for file in work}):
            continue
        # The word before the date is "attempt" in some language. In hw_5_ada_DATE.txt it is a student.
        if len({match.groupdict().get("word") for _, match in matches if match}) > 1:
            continue
        # In ada_2026_10_out.txt and ben_2026_10_out.txt, the number only looks like an id.
        if platform == "Canvas" and not _are_ids(entries, fitting):
            continue
        if platform == "Gradescope PDF" and not any(path_of(file) == _METADATA for file in found):
            continue
        strays = [
            file for file, match in matches if not match and (file.text or file.refusal or file.place[0] not in fitting)
        ]
        entries = _COMPLETIONS[platform](entries, found) if platform in _COMPLETIONS else entries
        return Download(platform, entries, strays)
    return None


def last_of(attempts: set[str]) -> str | None:
    """Return the last of a student's attempts, or None if their order cannot be told."""
    versions = [re.fullmatch(r"(.*)/Version (\d{1,9})", when) for when in attempts]
    if all(versions) and len({version[1] for version in versions if version}) == 1:  # of one assignment
        return max(attempts, key=lambda when: int(when.split()[-1]))
    times = {time: when for when in attempts if (time := _time_of(when))}
    return times[max(times)] if len(times) == len(attempts) else None


def _time_of(when: str) -> datetime | None:
    """Return the time of an attempt, or None if it is not written in numbers or in English."""
    text = _TIME_WITHOUT_COLON.sub(r" \1:\2", " ".join(when.replace(",", " ").split()))
    for form in _DATE_FORMATS:
        with suppress(ValueError):
            return datetime.strptime(text, form)
    return None


def _entry(file: HandIn, parts: dict[str, str]) -> Entry:
    place = tuple(part for part in parts["file"].split("/") if part)
    return Entry(file._replace(place=place), parts["id"], parts.get("name", "").strip(), parts.get("when", ""))


def _are_ids(entries: list[Entry], names: set[str]) -> bool:
    """Return whether most names have an id of their own, and the files do not all share one id."""
    ids, people = {entry.id for entry in entries}, {(entry.id, entry.name) for entry in entries}
    return len(ids) > _LEAST_FITTING * len(people) and (len(ids) > 1 or len(names) == 1)


def _with_receipts(entries: list[Entry], _: list[HandIn]) -> list[Entry]:
    """Return Blackboard's entries with the students' user names and full names, and the receipts cut to typed text."""
    # Both the title and the user name may hold underscores. The title is what all the names begin with.
    columns = zip(*(entry.id.split("_")[:-1] for entry in entries), strict=False)
    title = "".join(f"{words[0]}_" for words in takewhile(lambda words: len(set(words)) == 1, columns))
    people: dict[str, tuple[str, str]] = {}
    kept = []
    for entry in entries:
        if entry.file.place:
            kept.append(entry)
            continue
        receipt = entry.file._replace(place=(TYPED_TEXT,))
        try:
            text = _whole_text(receipt)
            kept.append(entry._replace(file=_typed_into(receipt, text)))
        except HanoiError:
            kept.append(entry._replace(file=receipt, ambiguity="Blackboard's receipt could not be read."))
            continue
        if (said := _RECEIPT_NAME.match(text)) and entry.id.endswith(f"_{said['id']}"):
            people[entry.id] = said["id"], said["name"]
    named = [(entry, people.get(entry.id, (entry.id.removeprefix(title), ""))) for entry in kept]
    return [entry._replace(id=user, name=name) for entry, (user, name) in named]


def _typed_into(receipt: HandIn, text: str) -> HandIn:
    """Return a file of what the student typed into a receipt."""
    typed = _RECEIPT_WORDING.sub(lambda wording: "\n" * wording[0].count("\n"), text)
    if re.search(r"</p>|</div>|</pre>|<br\b", typed):  # Blackboard's editor keeps what was typed as HTML.
        typed = FORMATS[".html"].text(typed.encode())
    return receipt._replace(text=(lambda _: iter([typed])) if typed.strip() else None)


def _with_submitters(entries: list[Entry], found: list[HandIn]) -> list[Entry]:
    """Return Gradescope's entries with the names and ids that its metadata gives."""
    records = next((_records_in(file) for file in found if path_of(file) == _METADATA), {})
    return [_with_record(entry, records.get(entry.id)) for entry in entries]


def _records_in(metadata: HandIn) -> dict[str, Any]:
    import yaml  # Only now: it is slow to load, and no other platform needs it.

    try:
        # This loader makes only text, lists and dicts, so the id 007 stays as it is written.
        records = yaml.load(_whole_text(metadata), yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError, HanoiError):
        fix = "Download it again, or take it out to mark the folders without names."
        raise HanoiError(f"{printable(metadata.name)} cannot be read as Gradescope's metadata. {fix}") from None
    return records if isinstance(records, dict) else {}


def _with_record(entry: Entry, record: Any) -> Entry:
    match record:
        case {":submitters": [_, *_] as people} if all(isinstance(person, dict) for person in people):
            history = record.get(":history")
            return entry._replace(
                id=", ".join(_field(person, ":sid") or _field(person, ":email") or entry.id for person in people),
                name=", ".join(_field(person, ":name") for person in people),
                when=entry.id,  # Two folders of one student are never taken for one attempt.
                earlier_attempts=len(history) if isinstance(history, list) else 0,
                ambiguity="This is the work of a group." if len(people) > 1 else "",
            )
    return entry._replace(ambiguity=f"No {_METADATA} says whose work this is.")


def _field(person: dict[str, object], key: str) -> str:
    value = person.get(key)
    return value if isinstance(value, str) and value not in ("~", "null") else ""


def _whole_text(file: HandIn) -> str:
    return "".join(in_blocks(file.text(unreported))) if file.text else ""


_COMPLETIONS: dict[str, Callable[[list[Entry], list[HandIn]], list[Entry]]] = {
    "Blackboard": _with_receipts,
    "Gradescope": _with_submitters,
    "Gradescope PDF": _with_submitters,
}
