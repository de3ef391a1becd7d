"""Sentences that are written in every language that we speak, and the values that fill them.

A template is one of `str.format`, whose values are worded in the template's language:

| Value | Written | Gives |
|---|---|---|
| Text | `{name}` | The text itself, cut short if it is long. It is never read as a template |
| A number | `{n}`, `{n:,}`, `{n:.1f}` | The number, with the language's own marks |
| A count | `{n:one square/# squares}` | The first form for 1, and otherwise the second |
| A list | `{squares}`, `{squares:or}`, `{squares:,}` | a1, a2 and a3; a1, a2 or a3; a1, a2, a3 |
| A tuple | `{point}` | (3, 4) |
| `Worded` | `{piece}` | Its own words |
"""

import math
import re
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from numbers import Integral, Real
from string import Formatter
from typing import Any

_LONGEST_TEXT = 400
_LONGEST_LIST = 40


class Language(StrEnum):
    ENGLISH = "en"
    SPANISH = "es"


class Worded(ABC):
    """A value that reads differently in each language."""

    @abstractmethod
    def worded(self, language: Language) -> str: ...

    @abstractmethod
    def as_json(self) -> Any:
        """What a program is given instead of the words."""


@dataclass(frozen=True)
class Words(Worded):
    """Part of a sentence: `Words("black", en="Black", es="Negro")`. Programs get the `value`."""

    value: Any
    en: str
    es: str

    def worded(self, language: Language) -> str:
        text: str = getattr(self, language)
        return text

    def as_json(self) -> Any:
        return json_value(self.value)


def fill(template: str, values: Mapping[str, object], language: Language) -> str:
    return "".join(
        text + ("" if name is None else _worded(values[name], spec or "", language))
        for text, name, spec, _ in Formatter().parse(template)
    )


def names_in(template: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(template) if name is not None}


def json_value(value: object) -> Any:
    match value:
        case Worded():
            return value.as_json()
        case None | bool():
            return value
        case Integral():
            return int(value) if abs(int(value)) <= 2**53 else _text(value)
        case Real():
            return _plain(float(value)) if math.isfinite(value) else None
        case list() | tuple():
            return [json_value(item) for item in value[:_LONGEST_LIST]]
        case dict():
            return {name: json_value(item) for name, item in value.items()}
    return _text(value)


def _worded(value: object, spec: str, language: Language) -> str:
    match value:
        case Worded():
            return value.worded(language)
        case list():
            return _listed([_worded(item, "", language) for item in value], spec, language)
        case tuple():
            return f"({', '.join(_worded(item, spec, Language.ENGLISH) for item in value)})"
        case Real() if "/" in spec:
            return spec.split("/")[value != 1].replace("#", _worded(value, ",", language))
        case Real():
            digits = format(value if isinstance(value, Integral) else _plain(float(value)), spec)
            return _text(digits.translate(_MARKS[language]))
    return _text(value)


_MARKS = {Language.ENGLISH: {}, Language.SPANISH: str.maketrans(",.", "\N{NO-BREAK SPACE},")}


def _listed(items: list[str], spec: str, language: Language) -> str:
    if len(items) > _LONGEST_LIST:
        return f"{', '.join(items[:_LONGEST_LIST])}…"
    if len(items) < 2 or spec == ",":
        return ", ".join(items)
    return f"{', '.join(items[:-1])} {_conjunction(spec, items[-1], language)} {items[-1]}"


def _conjunction(spec: str, following: str, language: Language) -> str:
    if language is Language.ENGLISH:
        return spec or "and"
    # Spanish changes one that would run into the next word: "e Inés", "u ocho".
    if spec == "or":
        return "u" if re.match(r"(?i)h?[oó]|8", following) else "o"
    return "e" if re.match(r"(?i)h?[ií](?![ae])", following) else "y"


def _plain(number: float) -> float:
    return int(number) if number.is_integer() and abs(number) <= 2**53 else number


def _text(value: object) -> str:
    """A path or a file's name may hold half a surrogate pair, which cannot be sent."""
    text = str(value).encode(errors="replace").decode()
    return text if len(text) <= _LONGEST_TEXT else f"{text[:_LONGEST_TEXT]}…"
