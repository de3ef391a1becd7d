"""What is kept for a district. A person's rows are in `PEOPLE` and `KEYRINGS`, under their id."""

import asyncio
import hashlib
import random
from collections.abc import Awaitable, Callable, Iterator
from contextlib import suppress
from functools import wraps
from typing import ParamSpec, TypeVar

from polyhall.eventlog.records import Table
from polyhall_proto.problems import StaleVersion
from polyhall_proto.v1.district_pb2 import ApiKey, District
from polyhall_proto.v1.district_storage_pb2 import Keyring
from polyhall_proto.v1.people_pb2 import Person, SchoolClass
from polyhall_proto.v1.provider_pb2 import SignInProvider
from polyhall_proto.v1.roster_import_pb2 import (
    IMPORT_STATUS_QUEUED,
    IMPORT_STATUS_RUNNING,
    RosterImport,
)

P = ParamSpec("P")
T = TypeVar("T")

ALL, CURRENT, REMOVED, WAITING = "all", "current", "removed", "waiting"
_TRIES = 20


def term(kind: str, value: object) -> str:
    """An index holds hashes, so that nothing in it can be read as a name."""
    return hashlib.blake2b(f"{kind}:{value}".encode(), digest_size=12).hexdigest()


def _listed(entry: Person | SchoolClass) -> Iterator[str]:
    yield REMOVED if entry.removed_at else CURRENT
    if entry.origin.series or not entry.origin.teacher_id:
        yield term("series", entry.origin.series)


def _person_terms(person: Person) -> Iterator[str]:
    yield from _listed(person)
    yield f"{REMOVED if person.removed_at else CURRENT}:{person.role}"
    yield from (term("login", login) for login in (person.email, person.username) if "@" in login)
    if person.source_id:
        yield term("source", person.source_id)
    if person.origin.teacher_id:
        yield term("teacher", person.origin.teacher_id)


def _import_terms(job: RosterImport) -> list[str]:
    return [ALL, WAITING] if job.status in (IMPORT_STATUS_QUEUED, IMPORT_STATUS_RUNNING) else [ALL]


DISTRICT = Table("record", District, "district")
PROVIDER = Table("provider", SignInProvider, "sign-in provider")
"""Each of these two has one row, under the district's id."""
KEYS = Table("keys", ApiKey, "key", lambda _: [ALL])
PEOPLE = Table("people", Person, "person", _person_terms)
KEYRINGS = Table("keyrings", Keyring, "person")
CLASSES = Table("classes", SchoolClass, "class", _listed)
IMPORTS = Table("imports", RosterImport, "import", _import_terms)


def retried(change: Callable[P, Awaitable[T]]) -> Callable[P, Awaitable[T]]:
    """Reads, decides and writes again when another writer came between."""

    @wraps(change)
    async def run(*arguments: P.args, **named: P.kwargs) -> T:
        for tries in range(_TRIES):
            with suppress(StaleVersion):
                return await change(*arguments, **named)
            await asyncio.sleep(random.uniform(0, 0.01 * tries))
        return await change(*arguments, **named)

    return run
