"""Finding people and classes by name, and by their ids."""

from dataclasses import replace

from polyhall.infra.ids import new_id
from polyhall.infra.redis.records import Records
from polyhall.school.directory import search
from polyhall.school.directory.name_terms import name_terms
from polyhall.school.directory.people import PeopleServicer
from polyhall.school.directory.reindexing import reindex_earlier_rows
from polyhall.school.directory.store import PEOPLE
from polyhall.school.districts.servicer import DistrictServicer
from polyhall.school.districts.store import DISTRICT
from polyhall_proto import pb
from tests.support.api import ok
from tests.support.hosted import District

GIVEN, FAMILY = ("María", "Mario", "Ada", "Ben", "Li"), ("Muñoz", "Munro", "Arc", "Xu")
NAMES = [f"{given} {family} {n}" for given in GIVEN for family in FAMILY for n in range(15)]
AS_RELEASE_0_1 = replace(PEOPLE, terms=lambda row: set(PEOPLE.terms(row)) - name_terms(row.name))


def found(member, list_name="people", **query):
    return sorted(
        each["name"] for each in ok(member.get(f"/v1/{list_name}", params=query))[list_name]
    )


async def filled(context, table=PEOPLE):
    records = Records(context.storage, (await DistrictServicer(context).create("Hill")).id)
    people = [pb.Person(id=new_id("pe"), name=name, role=pb.PERSON_ROLE_PUPIL) for name in NAMES]
    await records.save([table.new(person.id, person) for person in people])
    return records


async def pages(context, records, typed, limit=7):
    admin = pb.Principal(district_id=records.district_id, role=pb.PERSON_ROLE_ADMIN)
    query = pb.ListPeopleRequest(search=typed, page=pb.PageRequest(principal=admin, limit=limit))
    names = []
    while query.page.cursor or not names:
        page = await PeopleServicer(context).list_people(query)
        names.append([person.name for person in page.people])
        query.page.cursor = page.next_cursor
    return names


async def test_the_pages_of_a_search_hold_each_match_once(context, monkeypatch):
    monkeypatch.setattr(search, "_IDS_AT_ONCE", 8)
    records = await filled(context)
    for typed in ("mar", "munoz maria", "m x", "li 14", "mux", "z"):
        expected = sorted(filter(search.NameSearch(typed).matches, NAMES))
        given = await pages(context, records, typed)
        assert sorted(name for page in given for name in page) == expected, typed
        assert max(map(len, given)) <= 7


async def test_people_from_an_earlier_release_are_found_before_and_after_reindexing(
    context, monkeypatch
):
    monkeypatch.setattr(search, "_IDS_AT_ONCE", 8)
    records = await filled(context, AS_RELEASE_0_1)
    district = await records.get(DISTRICT, records.district_id)
    district.body.ClearField("index_version")
    await records.save([district])

    by_reading_all = await pages(context, records, "li xu 14")
    assert len(by_reading_all) > 1 and ["Li Xu 14"] in by_reading_all
    await reindex_earlier_rows(context)
    assert await pages(context, records, "li xu 14") == [["Li Xu 14"]]


def test_a_search_follows_changes_and_shows_only_who_may_be_seen(hosted, district):
    admin, tess = district.admin, district.person("teacher", "Tess Muñoz")
    room = district.school_class(tess, "María Muñoz", name="Álgebra 4B")
    other = district.add("Mario Munro", email="mm@example.org")
    District(hosted).add("Marta Muñoz")

    assert found(admin, q="MUN") == ["Mario Munro", "María Muñoz", "Tess Muñoz"]
    assert found(admin, q="mun", role="teacher") == ["Tess Muñoz"]
    assert found(admin, q="mar", class_id=room["id"]) == found(tess, q="mar") == ["María Muñoz"]
    assert found(admin, q=" MM@example.org") == ["Mario Munro"]
    assert found(tess, q="mm@example.org") == found(tess, id=other) == []

    ok(admin.patch(f"/v1/people/{other}", json={"name": "Mario Zane"}))
    assert (found(admin, q="munro"), found(admin, q="zan")) == ([], ["Mario Zane"])
    assert admin.delete(f"/v1/people/{other}").status_code == 204
    assert (found(admin, q="zan"), found(admin, q="zan", removed=True)) == ([], ["Mario Zane"])
    assert found(admin, id=[other, tess.id, "pe_gone"]) == ["Mario Zane", "Tess Muñoz"]


def test_a_class_is_found_by_its_name_within_a_school_or_the_archive(district):
    admin, tess = district.admin, district.person("teacher")
    school = ok(admin.post("/v1/schools", json={"name": "Tangram"}), 201)["id"]
    hers = district.school_class(tess, name="Álgebra 4B")["id"]
    other = ok(admin.post("/v1/classes", json={"name": "Algebra 5", "school_id": school}), 201)[
        "id"
    ]

    assert found(admin, "classes", q="alg") == ["Algebra 5", "Álgebra 4B"]
    assert found(admin, "classes", q="alg", school_id=school) == ["Algebra 5"]
    assert (
        found(tess, "classes", q="alg")
        == found(tess, "classes", id=[hers, other])
        == ["Álgebra 4B"]
    )
    assert admin.delete(f"/v1/classes/{other}").status_code == 204
    assert found(admin, "classes", q="alg") == ["Álgebra 4B"]
    assert (
        found(admin, "classes", q="alg", removed=True)
        == found(admin, "classes", id=other)
        == ["Algebra 5"]
    )
