"""Says in one sentence how an entry's events differ from those that the rules give."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile, zip_longest
from operator import eq
from typing import Any

from google.protobuf.message import Message

from polyhall_proto import pb
from polyhall_proto.jsonform import to_json
from polyhall_proto.problems import IllegalAction
from polyhall_proto.unions import tag, wrap

_LONGEST_VALUE = 40
_EN = "The events do not follow from the action: "
_ES = "Los eventos no corresponden a la acción: "


class EventMissing(IllegalAction):
    event: str
    en = _EN + "the log lacks {event}."
    es = _ES + "en el registro falta {event}."


class EventExtra(IllegalAction):
    event: str
    en = _EN + "the log has an extra {event}."
    es = _ES + "en el registro sobra un {event}."


class EventReplaced(IllegalAction):
    event: str
    expected: str
    en = _EN + "the log has {event} where the rules give {expected}."
    es = _ES + "el registro tiene {event} donde las reglas dan {expected}."


class EventsReordered(IllegalAction):
    event: str
    expected: str
    en = _EN + "the log has {event} before {expected}, but it should come after."
    es = _ES + "el registro tiene {event} antes de {expected}, pero debe ir después."


class EventDiffers(IllegalAction):
    event: str
    field: str
    logged: str
    expected: str
    en = _EN + "in {event}, {field} is {logged} in the log, but the rules give {expected}."
    es = _ES + "en {event}, {field} es {logged} en el registro, pero las reglas dan {expected}."


class EventListDiffers(IllegalAction):
    event: str
    field: str
    logged: int
    expected: int
    en = _EN + (
        "in {event}, {field} has {logged:one item/# items} in the log, "
        "but the rules give {expected}."
    )
    es = _ES + (
        "en {event}, {field} tiene {logged:un elemento/# elementos} en el registro, "
        "pero las reglas dan {expected}."
    )


def difference(logged: Sequence[Message], expected: Sequence[Message]) -> IllegalAction:
    """The first thing that is wrong with the logged events. There must be one."""
    names, due = ([tag(wrap(pb.Event, event)) for event in each] for each in (logged, expected))
    if names != due:
        return _in_the_list(names, due)
    first = [*map(eq, logged, expected)].index(False)
    name, parts = names[first], _unequal("", to_json(logged[first]), to_json(expected[first]))
    # What JSON writes alike can still differ, as 0 does from -0.
    field, theirs, ours = next(parts, ("…", {}, {}))
    if _are_long_lists(theirs, ours):
        return EventListDiffers(event=name, field=field, logged=len(theirs), expected=len(ours))
    said, given = _apart(_written(theirs), _written(ours))
    return EventDiffers(event=name, field=field, logged=said, expected=given)


def _in_the_list(names: list[str], due: list[str]) -> IllegalAction:
    missing, extra = Counter(due) - Counter(names), Counter(names) - Counter(due)
    name, expected = next(pair for pair in zip_longest(names, due) if pair[0] != pair[1])
    if name in extra and expected in missing:
        return EventReplaced(event=name, expected=expected)
    if expected in missing:
        return EventMissing(event=expected)
    if name in extra:
        return EventExtra(event=name)
    return EventsReordered(event=name, expected=expected)


def _unequal(path: str, theirs: Any, ours: Any) -> Iterator[tuple[str, Any, Any]]:
    """The smallest parts of two JSON values that differ, each with its path."""
    if isinstance(theirs, dict) and isinstance(ours, dict):
        for key in ours | theirs:
            yield from _unequal(f"{path}.{key}" if path else key, theirs.get(key), ours.get(key))
    elif _are_long_lists(theirs, ours) and len(theirs) == len(ours):
        for index, pair in enumerate(zip(theirs, ours, strict=True)):
            yield from _unequal(f"{path}[{index}]", *pair)
    elif theirs != ours:
        yield path, theirs, ours


def _are_long_lists(*values: Any) -> bool:
    """Short ones, such as points or winners, are clearest when they are shown whole."""
    return all(isinstance(value, list) for value in values) and any(
        len(_written(value)) > _LONGEST_VALUE for value in values
    )


def _written(value: Any) -> str:
    return "{…}" if isinstance(value, dict) else json.dumps(value, ensure_ascii=False)


def _apart(theirs: str, ours: str) -> Iterator[str]:
    """Each, cut down to the place where they part."""
    start = 0
    if max(len(theirs), len(ours)) > _LONGEST_VALUE:
        alike = sum(takewhile(bool, map(eq, theirs, ours)))
        start = max(0, alike - _LONGEST_VALUE // 2)
    end = start + _LONGEST_VALUE
    for text in (theirs, ours):
        yield ("…" if start else "") + text[start:end] + ("…" if len(text) > end else "")
