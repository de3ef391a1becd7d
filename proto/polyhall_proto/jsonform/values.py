"""Checks one JSON value against its field's type and limits."""

import re
from collections.abc import Callable, Iterable
from datetime import datetime, timedelta
from typing import Any

import orjson

from polyhall_proto.jsonform import layout
from polyhall_proto.jsonform.layout import Field
from polyhall_proto.jsonform.writing import EPOCH

Check = Callable[[Any], Any]
_MILLISECOND = timedelta(milliseconds=1)


class Mismatch(Exception):
    """A value is wrong. Each enclosing reader adds its own step to the front of `path`."""

    def __init__(self, complaint: str, *path: str | int) -> None:
        super().__init__(complaint)
        self.path = list(path)

    def inside(self, step: str | int) -> "Mismatch":
        self.path.insert(0, step)
        return self


def wanted(what: str, value: Any, *path: str) -> Mismatch:
    return Mismatch(f"must be {what}, not {shown(value)}", *path)


def shown(value: Any) -> str:
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    text = orjson.dumps(value).decode()
    return text if len(text) <= 40 else f"{text[:40]}…"


def one_of(names: Iterable[str]) -> str:
    return "one of " + ", ".join(names)


def scalar_check(field: Field) -> Check:
    return _CHECKS[field.kind](field)


def _boolean(field: Field) -> Check:
    def check(value: Any) -> Any:
        if type(value) is not bool:
            raise wanted("true or false", value)
        return value

    return check


def _number(field: Field) -> Check:
    low, high = layout.bounds(field)
    whole = field.kind == "integer"

    def check(value: Any) -> Any:
        if type(value) is not int and (type(value) is not float or (whole and value % 1)):
            raise wanted("a whole number" if whole else "a number", value)
        if not low <= value <= high:
            raise wanted(f"from {low} to {high}", value)
        return int(value) if whole else value

    return check


def _string(field: Field) -> Check:
    shortest, longest = field.spec.min_length, field.spec.max_length
    pattern = re.compile(field.spec.pattern) if field.spec.pattern else None

    def check(value: Any) -> Any:
        if type(value) is not str:
            if not (field.spec.or_number and type(value) in (int, float)):
                raise wanted("text", value)
            value = str(value)
        if longest and len(value) > longest:
            raise Mismatch(f"may have at most {longest} characters, not {len(value)}")
        if len(value) < shortest:
            raise Mismatch(f"needs at least {shortest} characters" if value else "is empty")
        if pattern and not pattern.fullmatch(value):
            raise wanted(f"text that matches {pattern.pattern}", value)
        return value

    return check


def _enum(field: Field) -> Check:
    numbers = {name: number for number, name in layout.enum_names(field.value.enum_type).items()}

    def check(value: Any) -> Any:
        if type(value) is not str or value not in numbers:
            raise wanted(one_of(numbers), value)
        return numbers[value]

    return check


def _time(field: Field) -> Check:
    def check(value: Any) -> Any:
        try:
            milliseconds = (datetime.fromisoformat(value) - EPOCH) // _MILLISECOND
            EPOCH + milliseconds * _MILLISECOND  # It must be possible to write it out again.
        except (TypeError, ValueError, OverflowError):
            raise wanted("a time such as 2026-09-01T08:30:00Z", value) from None
        return milliseconds

    return check


def _object(field: Field) -> Check:
    def check(value: Any) -> Any:
        if type(value) is not dict:
            raise wanted("an object", value)
        return orjson.dumps(value).decode()

    return check


_CHECKS: dict[str, Callable[[Field], Check]] = {
    "boolean": _boolean,
    "integer": _number,
    "number": _number,
    "string": _string,
    "enum": _enum,
    "time": _time,
    "object": _object,
}
