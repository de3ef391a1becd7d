import pkgutil
from importlib import import_module

from polyhall import district
from polyhall.district.catalogue import EVERY_TABLE
from polyhall.district.tables import CURRENT, PEOPLE
from polyhall.eventlog.backups import copy_in, copy_out
from polyhall.eventlog.records import Records, Table, register_district
from polyhall.ids import DISTRICT_PREFIX, new_id
from polyhall_proto.v1.people_pb2 import Person


def test_the_catalogue_has_every_table():
    names = [each.name for each in pkgutil.walk_packages(district.__path__, "polyhall.district.")]
    modules = [import_module(name) for name in names if not name.endswith("__main__")]
    values = [value for module in modules for value in vars(module).values()]
    made = {value.name for value in values if isinstance(value, Table)}
    assert made == {table.name for table in EVERY_TABLE}


async def test_a_large_table_is_copied_in_small_pages_and_comes_back_with_its_index(store):
    records = Records(store, new_id(DISTRICT_PREFIX))
    await register_district(store, records.district_id)
    people = {new_id("pe"): Person(name=f"Pupil {number}") for number in range(3500)}
    await records.save([PEOPLE.new(*each) for each in people.items()])

    copied = [record async for record in copy_out(store, EVERY_TABLE)]
    assert max(len(record.page.rows) for record in copied) < 1500
    assert not [key.name for record in copied for key in record.keys if "people" in key.name]

    await store.command("FLUSHALL")
    await copy_in(store, EVERY_TABLE, copied + copied)
    assert {row.id: row.body for row in await records.find(PEOPLE, CURRENT)} == people
