"""Every reason that the code declares, and the page that lists them for client authors."""

import re
from collections import defaultdict
from functools import cache
from importlib import import_module
from typing import get_args, get_origin

from polyhall_proto.problems import Problem
from polyhall_proto.wording import Worded
from tests.support.examples import ROOT

PAGE = ROOT / "docs" / "clients" / "reasons.md"
SOURCES = sorted(
    file
    for top in ("gateway", "proto", "services")
    for file in (ROOT / top).glob("polyhall*/**/*.py")
)
_TYPES = {str: "text", int: "integer", float: "number", bool: "boolean", type(None): "null"}
# These are `Words` in the code, but hold what was sent or a library's phrase: no stable name.
_NOT_NAMES = {
    "columns": "list of text",
    "field": "text",
    "got": "text",
    "guess": "text or null",
    "field_disagrees.wanted": "text",
    "not_json.fault": "text",
}
_INTRODUCTION = """\
# Reasons

Every `reason` that [a refusal](clients.md#errors) can have, by `code`, with its `values` and its
usual English `detail`. `make baselines` writes this page from the code. Some, such as the faults of
a log or a roster, come only in the `refusal` of a job or a warning.

A *name* is a stable word, such as `black`, for what `detail` says in the reader's language. A
*cause* is another refusal, as `{"reason", "values"}`.
"""


@cache
def wordings():
    """Each class with sentences. Several may be of the same reason."""
    for file in SOURCES:
        if re.search(r"^    en = ", file.read_text(encoding="utf-8"), re.MULTILINE):
            import_module(".".join(file.relative_to(ROOT).with_suffix("").parts[1:]))
    found = {kind for kind in descendants(Problem) if "en" in vars(kind)}
    ours = (kind for kind in found if kind.__module__.startswith("polyhall"))
    return sorted(ours, key=lambda kind: (kind.code, kind.reason, kind.__name__))


def declared():
    return [kind for kind in wordings() if "reason" in vars(kind)]


def descendants(kind):
    for child in kind.__subclasses__():
        yield child
        yield from descendants(child)


def promises():
    for kind in declared():
        yield f"{kind.reason}: {kind.code}"
        yield from (f"{kind.reason}: {value}" for value in _values(kind))


def page():
    rows = defaultdict(list)
    for kind in declared():
        sentence = re.sub(r"\{(\w+):[^}]*\}", r"{\1}", kind.en).replace("|", r"\|")
        rows[kind.code].append(f"| `{kind.reason}` | {', '.join(_values(kind))} | {sentence} |\n")
    heading = "\n## `{}`\n\n| `reason` | `values` | `detail` |\n|---|---|---|\n"
    return _INTRODUCTION + "".join(heading.format(code) + "".join(rows[code]) for code in rows)


def _values(kind):
    types = {name: _type(each) for name, each in kind.value_types.items()}
    for name in (name for name in types if types[name] == "name"):
        types[name] = _NOT_NAMES.get(name) or _NOT_NAMES.get(f"{kind.reason}.{name}", "name")
    return [f"`{name}` ({each})" for name, each in types.items()]


def _type(annotation):
    inner = [_type(each) for each in get_args(annotation) if each is not Ellipsis]
    if get_origin(annotation) is list:
        return f"list of {inner[0]}"
    if get_origin(annotation) is tuple:
        return f"[{', '.join(inner)}]"
    if inner:
        return " or ".join(dict.fromkeys(inner))
    if issubclass(annotation, Worded):
        return "cause" if issubclass(annotation, Problem) else "name"
    return _TYPES[annotation]
