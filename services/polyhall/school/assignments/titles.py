"""A title is free text, so it may name someone: "Extra practice for Kit"."""

import re
import unicodedata

from polyhall.school.directory.labels import as_heard

_PARTICLES = {"al", "da", "de", "del", "di", "el", "la", "las", "le", "los", "of", "the"}
_UNSPACED = re.compile("[\u0e00-\u109f\u1780-\u17ff\u3040-\u9fff\uac00-\ud7af]")
"""Scripts in which a name may run on into the next word."""


def without_name(title: str, name: str) -> str:
    """Each word of the name becomes "…", in any case and with or without accents."""
    parts = {word for word in _words(name) - _PARTICLES if len(word) > 1}
    unspaced = [as_heard(word) for word in name.split() if _UNSPACED.search(word)]

    def is_name(word: str) -> bool:
        return bool(parts & _words(word)) or any(each in as_heard(word) for each in unspaced)

    kept = re.sub(r"\S+", lambda word: "…" if is_name(word[0]) else word[0], title)
    return kept if kept == title or kept.strip("… ") else ""


def _words(text: str) -> set[str]:
    """Marks are part of a word: they are the vowels of Hindi and its kin."""
    letters = (each if unicodedata.category(each)[0] in "LM" else " " for each in text)
    return {as_heard(word) for word in "".join(letters).split()}
