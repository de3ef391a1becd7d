"""How long finding a person takes among 50,000 simulated people, and indexing them after 0.1."""

import asyncio
import random
import statistics
import tempfile
import time
from dataclasses import replace
from pathlib import Path

from polyhall.features import FEATURES
from polyhall.infra.ids import new_id
from polyhall.infra.redis.records import Records
from polyhall.infra.settings import Settings
from polyhall.play.context import Context
from polyhall.school.directory.name_terms import name_terms
from polyhall.school.directory.people import PeopleServicer
from polyhall.school.directory.reindexing import reindex_earlier_rows
from polyhall.school.directory.store import PEOPLE
from polyhall.school.districts.servicer import DistrictServicer
from polyhall.school.districts.store import DISTRICT
from polyhall_proto import pb
from tests.support.redis_server import any_redis

PEOPLE_COUNT, PAGE = 50_000, 100
SYLLABLES = ["ma", "ma", "ma", *(first + vowel for first in "bcdghjklnprstv" for vowel in "aeió")]
WITHOUT_NAMES = replace(PEOPLE, terms=lambda row: set(PEOPLE.terms(row)) - name_terms(row.name))


async def fill(context, names):
    records = Records(context.storage, (await DistrictServicer(context).create("Large")).id)
    for start in range(0, len(names), 500):
        some = [pb.Person(id=new_id("pe"), name=name, role=1) for name in names[start:][:500]]
        await records.save([WITHOUT_NAMES.new(person.id, person) for person in some])
    district = await records.get(DISTRICT, records.district_id)
    district.body.ClearField("index_version")
    await records.save([district])
    return records


async def milliseconds_to_fill_a_page(context, records, typed):
    admin = pb.Principal(district_id=records.district_id, role=pb.PERSON_ROLE_ADMIN)
    query = pb.ListPeopleRequest(search=typed, page=pb.PageRequest(principal=admin, limit=PAGE))
    began, found = time.perf_counter(), 0
    while True:
        page = await PeopleServicer(context).list_people(query)
        found, query.page.cursor = found + len(page.people), page.next_cursor
        if found >= PAGE or not page.next_cursor:
            return (time.perf_counter() - began) * 1000


async def measure(context):
    chance = random.Random(1)
    words = ["".join(chance.choices(SYLLABLES, k=3)).title() for _ in range(2 * PEOPLE_COUNT)]
    names = [" ".join(pair) for pair in zip(words[::2], words[1::2], strict=True)]
    records, began = await fill(context, names), time.perf_counter()
    await reindex_earlier_rows(context)
    print(f"Indexing {PEOPLE_COUNT:,} people: {time.perf_counter() - began:.1f} s")
    searches = {
        "A whole name": chance.sample(names, 20),
        "One word": chance.sample(words, 20),
        "One letter": list("bcdgm"),
        "One word with the commonest beginning": [w for w in words if w.startswith("Ma")][:20],
    }
    for kind, texts in searches.items():
        times = [await milliseconds_to_fill_a_page(context, records, text) for text in texts]
        print(f"{kind}: median {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms")
    await context.storage.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, any_redis(Path(folder)) as url:
        asyncio.run(measure(Context(Settings(redis_url=url, data_dir=Path(folder)), FEATURES)))
