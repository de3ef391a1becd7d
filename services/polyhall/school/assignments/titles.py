"""A title is free text, so it may name someone: "Extra practice for Kit"."""

import re

from polyhall.school.directory.labels import as_heard
from polyhall_proto.names import clean_name

_PARTICLES = frozenset(
    [
        "al",
        "bin",
        "da",
        "de",
        "del",
        "di",
        "el",
        "la",
        "las",
        "le",
        "los",
        "of",
        "the",
        "van",
        "von",
    ]
)
_BETWEEN_WORDS = re.compile(r"[\W\d_]+")
_UNSPACED = re.compile("[\u0e00-\u109f\u1780-\u17ff\u3040-\u9fff\uac00-\ud7af]")
"""Scripts in which a name may run on into the next word."""


def mentions(title: str, name: str) -> bool:
    """Whether it has any word of the name, in any case and with or without accents."""
    parts = {word for word in _words(name) - _PARTICLES if len(word) > 1}
    unspaced = (as_heard(word) for word in clean_name(name).split() if _UNSPACED.search(word))
    return bool(parts & _words(title)) or any(word in as_heard(title) for word in unspaced)


def _words(text: str) -> set[str]:
    return {word for each in text.split() for word in _BETWEEN_WORDS.split(as_heard(each))}
