"""A second district service, run here against the shared system's Redis and games."""

import asyncio

import pytest

from polyhall.infra.redis import keys
from polyhall.play.log import keys as game_keys
from polyhall.play.log.game_scan import district_games
from polyhall.school.lessons.games import LessonGames
from polyhall.school.lessons.servicer import LessonServicer
from polyhall.school.lessons.store import OPEN_LESSON_SECONDS
from polyhall_proto.jsonform import from_json
from polyhall_proto.v1 import lesson_service_pb2 as asks
from polyhall_proto.v1.lesson_pb2 import LessonRequest
from polyhall_proto.v1.request_pb2 import PERSON_ROLE_ADMIN, Lookup, Principal
from tests.support.api import ok
from tests.support.lessons import Lesson
from tests.support.system import eventually, inside


class Died(Exception):
    pass


async def test_a_worker_finishes_a_lesson_whose_maker_died_half_way(hosted, district, monkeypatch):
    teacher = district.person("teacher")
    room = district.school_class(teacher, *"ABCDEF")
    open_table = LessonGames.open_table

    async def open_only_the_first(tables, lesson, label, seats, number):
        if label != "group 0":
            await asyncio.Future()
        await open_table(tables, lesson, label, seats, number)
        raise Died

    monkeypatch.setattr(LessonGames, "open_table", open_only_the_first)
    plan = from_json(LessonRequest, {"game": "shapes", "class_id": room["id"]})
    admin = Principal(district_id=district.id, role=PERSON_ROLE_ADMIN)
    async with inside(hosted) as context:
        store = context.storage
        request = asks.CreateLessonRequest(principal=admin, plan=plan)
        with pytest.raises(Died):
            await LessonServicer(context).create_lesson(request)
        assert len({each async for each in district_games(store, district.id)}) == 1

        [lesson] = eventually(lambda: ok(teacher.get("/v1/lessons"))["lessons"])
        tables = eventually(lambda: ok(teacher.get(f"/v1/lessons/{lesson['id']}"))["tables"])
        games = {each async for each in district_games(store, district.id)}
    assert games == {table["view"]["id"] for table in tables}
    assert sorted(seat["name"] for table in tables for seat in table["view"]["seats"]) == [
        *"ABCDEF"
    ]


async def test_replicas_that_race_for_the_last_seat_never_share_it(system, api):
    lesson = Lesson(api, table_size=3)
    lesson.join("first"), lesson.join("second")

    async def admit(name):
        async with inside(system) as replica:
            request = asks.AdmitRequest(place=Lookup(id=lesson.id), name=name)
            return await LessonServicer(replica).admit(request)

    views = await asyncio.gather(*map(admit, "ABCDEFG"))
    assert len({(view.id, view.seat) for view in views}) == 7
    seats = [seat for table in lesson.seating() for seat in table]
    assert sorted(seats) == [*"ABCDEFG", "first", "second"]


async def test_an_open_lesson_and_its_code_expire(system, api):
    lesson = Lesson(api)
    lesson.join()
    async with inside(system) as context:
        store = context.storage
        for key in keys.document(lesson.id), game_keys.code(lesson.created["join_code"]):
            assert OPEN_LESSON_SECONDS - 60 < await store.command("TTL", key) <= OPEN_LESSON_SECONDS
