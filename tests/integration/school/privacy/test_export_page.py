import re
import sys
from datetime import UTC
from html import unescape
from types import SimpleNamespace

from polyhall.features import FEATURES
from polyhall.infra.clock import now
from polyhall.infra.redis.records import ALL, Records
from polyhall.play.export_sections import Place, Reader, Section
from polyhall.play.feature import Feature
from polyhall.school.lessons.store import LESSON_LIST
from polyhall.school.paging import count_before
from polyhall.school.privacy.export_page import export_page
from polyhall.school.privacy.retention import DAY, leavers_before
from polyhall_proto import pb
from polyhall_proto.wording import Language
from polyhall_rules.text import property_text
from tests.support.api import bearer, ok, refused
from tests.support.history import archive_game, over_at
from tests.support.system import inside
from tests.support.twins import card_lesson, ids_by_name, make_deck

NAME = "Zoé <b>{name}</b> O'Hara"


def words_of(page):
    return " ".join(unescape(re.sub(r"<style>.*</style>|<[^>]*>", " ", page, flags=re.S)).split())


def test_a_parent_reads_all_that_is_held_and_nothing_of_another_child(district):
    admin, teacher = district.admin, district.person("teacher", "Tess Tangent")
    room = district.school_class(teacher, NAME, "Bo Brick")
    zoe, bo = (ids_by_name(room)[name] for name in (NAME, "Bo Brick"))
    pupil = district.sign_in(zoe)
    card_lesson(district, teacher, room, [zoe, bo])
    own = pupil.new_game("shapes")
    own.act(1, "resign")
    ok(own.api.post(f"{own.path}/shares", headers=bearer(own.tokens[0])), 201)
    pupil.new_game("shapes", [{"open": True}] * 2)
    make_deck(pupil, "My stars")
    assert admin.delete(f"/v1/classes/{room['id']}").is_success
    ok(admin.put("/v1/retention", json={"days": 400}))

    path = f"/v1/people/{zoe}/export"
    export = ok(admin.get(path))
    assert [(deck["name"], len(deck["polygons"])) for deck in export["decks"]] == [("My stars", 4)]
    assert [(each["name"], bool(each["left_at"])) for each in export["classes"]] == [
        ("Room 12", True)
    ]
    assert [game["tally"] and game["tally"]["wrong"] for game in export["games"]] == [None, 1]
    assert export["sign_in"] == {"badges": 1, "sessions": 1, "has_account": False}
    assert len(export["started_games"]) == 1
    assert {"person.created", "badge.issued"} <= {each["action"] for each in export["audit"]}

    answer = admin.get(f"{path}.html", params={"time_zone": "America/Los_Angeles"})
    assert answer.headers["content-type"] == "text/html; charset=utf-8"
    assert "default-src 'none'" in answer.headers["content-security-policy"]
    assert not re.search(r"<(b|script|link|img|a)\b", answer.text)
    english = words_of(answer.text)
    for phrase in (
        f"What Polyhall holds about {NAME}",
        "Times are those of America/Los Angeles",
        "Shapes Outside lessons Won",
        "Polygon Capture Room 12",
        f"{property_text('at_least_1_right_angle', Language.ENGLISH)} 0 1 0",
        "My stars",
        "Links that they made",
        "Games that they set up for others",
        "They were given a new badge",
        "400 days after it began",
    ):
        assert phrase in english
    assert not re.search(r"\b[a-z]+_[a-z]", english.replace(export["pseudonym"], ""))
    spanish = admin.get(f"{path}.html", headers={"Accept-Language": "es"}).text
    assert '<html lang="es">' in spanish and "Formas Fuera de clase Ganó" in words_of(spanish)
    for text in (english, spanish, str(export)):
        assert not [other for other in ("Bo Brick", "Tess", bo, teacher.id) if other in text]

    for zone in ("Mars/Olympus", "../etc", "America", ""):
        refused(admin.get(f"{path}.html", params={"time_zone": zone}), 422, "invalid_request")


def test_a_new_feature_adds_its_own_section_in_its_place(monkeypatch):
    def sections(export, reader):
        yield Section(Place.LEARNING, reader.say("Practice", "Práctica"))

    monkeypatch.setitem(sys.modules, "practice.page", SimpleNamespace(sections=sections))
    monkeypatch.setitem(sys.modules, "practice", SimpleNamespace())
    features = [*FEATURES, Feature(folder="practice", export_sections="page:sections")]
    export = pb.PersonExport(person=pb.Person(name="Pip"))
    page = export_page(features, export, Reader(Language.SPANISH, UTC)).text
    titles = re.findall("<h2>(.*?)</h2>", page)
    assert titles[:5] == ["Su ficha", "Clases", "Lo que demostró", "Práctica", "Partidas"]


async def test_a_retention_says_what_would_go_and_deletes_nothing(hosted, district):
    admin, teacher = district.admin, district.person("teacher")
    room = district.school_class(teacher, "Ada", "Bo")
    card_lesson(district, teacher, room, room["pupil_ids"])
    assert admin.delete(f"/v1/people/{room['pupil_ids'][0]}").is_success
    cutoff = now() + 1
    admin.new_game("shapes")
    async with inside(hosted) as context:
        await archive_game(context.storage, district.id, over_at(now() - 2 * DAY))
        records = Records(context.storage, district.id)
        assert await count_before(records, LESSON_LIST, ALL, cutoff) == 1
        assert await leavers_before(records, cutoff) == [room["pupil_ids"][0]]
    today = ok(admin.get("/v1/retention/preview?days=1"))
    assert [today[each] for each in ("games", "lessons", "people", "games_kept")] == [1, 0, 0, 2]
    refused(admin.get("/v1/retention/preview?days=0"), 422, "invalid_request")
    assert ok(admin.get("/v1/retention")) == {"days": None}
    assert len(ok(admin.get("/v1/games"))["games"]) == 3
