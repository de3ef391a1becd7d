from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.api import ok, refused


@pytest.fixture
def teacher(district):
    return district.person("teacher", "Tess Tangent")


def names(member, **filters):
    people = ok(member.get("/v1/people", params=filters))["people"]
    return sorted(person["name"] for person in people)


def test_a_teacher_sees_only_their_classes_and_the_people_in_them(district, teacher):
    own = district.school_class(teacher, "Zoé Zigzag", "ada Apex")
    other = district.school_class(district.person("teacher", "Cy Cone"), "Rex Rhombus")
    assert [each["id"] for each in ok(teacher.get("/v1/classes"))["classes"]] == [own["id"]]
    pupils = ok(teacher.get(f"/v1/classes/{own['id']}"))["pupils"]
    assert [pupil["name"] for pupil in pupils] == ["ada Apex", "Zoé Zigzag"]
    assert names(teacher) == ["Tess Tangent", "Zoé Zigzag", "ada Apex"]
    for path in (
        f"/v1/people?class_id={other['id']}",
        f"/v1/classes?person_id={other['pupil_ids'][0]}",
    ):
        refused(teacher.get(path), 404, "not_found")


def test_a_teacher_is_not_shown_a_pupils_other_classes(district, teacher):
    own = district.school_class(teacher, "Pip Prism")
    ok(district.admin.post("/v1/classes", json={"name": "Art", "pupil_ids": own["pupil_ids"]}), 201)
    path = f"/v1/people/{own['pupil_ids'][0]}"
    assert len(ok(district.admin.get(path))["class_ids"]) == 2
    assert ok(teacher.get(path))["class_ids"] == [own["id"]]


def test_a_teacher_cannot_reach_a_strange_pupil_or_class_by_naming_it_in_a_body(district, teacher):
    other = district.school_class(district.person("teacher"), "Rex Rhombus")
    grab = teacher.post("/v1/classes", json={"name": "Mine", "pupil_ids": other["pupil_ids"]})
    assert "`pupil_ids[0]`" in refused(grab, 422, "invalid_request")
    plant = teacher.post("/v1/people", json={"name": "Pip", "class_ids": [other["id"]]})
    assert ok(plant, 422)["values"]["pointer"] == "/class_ids/0"


def test_a_teacher_changes_only_what_they_added_and_promotes_nobody(district, teacher):
    given = district.school_class(teacher, "Pip Prism")
    body = {"name": "Lee Late", "class_ids": [given["id"]]}
    own = f"/v1/people/{ok(teacher.post('/v1/people', json=body), 201)['id']}"
    assert ok(teacher.patch(own, json={"name": "Lea Late"}))["class_ids"] == [given["id"]]
    for answer in (
        teacher.patch(own, json={"name": "Lea", "role": "admin"}),
        teacher.patch(f"/v1/people/{teacher.id}", json={"name": "Tess", "role": "admin"}),
        teacher.post("/v1/people", json={"name": "Cy", "role": "teacher"}),
        teacher.delete(f"/v1/people/{given['pupil_ids'][0]}"),
        teacher.delete(f"/v1/classes/{given['id']}"),
    ):
        refused(answer, 403, "forbidden")


def test_a_promoted_pupil_is_no_longer_the_teachers_to_change(district, teacher):
    path = f"/v1/people/{ok(teacher.post('/v1/people', json={'name': 'Pip'}), 201)['id']}"
    ok(district.admin.patch(path, json={"name": "Pip", "role": "admin"}))
    refused(teacher.post(f"{path}/badge"), 404, "not_found")


def test_a_class_and_its_people_always_agree(district, teacher):
    made = district.school_class(teacher, "Pip Prism", "Zoé Zigzag", "Rex Rhombus")
    pip, zoe, rex = made["pupil_ids"]
    path, admin = f"/v1/classes/{made['id']}", district.admin
    ok(admin.patch(path, json={"name": "B", "teacher_ids": [teacher.id], "pupil_ids": [pip, zoe]}))
    assert ok(admin.get(f"/v1/people/{rex}"))["class_ids"] == []
    admin.delete(f"/v1/people/{zoe}")
    assert ok(admin.get(path))["pupil_ids"] == [pip]
    assert names(admin, removed=True) == ["Zoé Zigzag"]
    admin.delete(path)
    assert ok(admin.get(f"/v1/people/{pip}"))["class_ids"] == []
    assert (
        ok(admin.get("/v1/classes"))["classes"] == ok(teacher.get("/v1/classes"))["classes"] == []
    )


def test_pupils_added_at_the_same_moment_all_land_in_the_class(district, teacher):
    class_id = district.school_class(teacher)["id"]
    with ThreadPoolExecutor(12) as pool:
        added = set(pool.map(lambda n: district.add(f"Pupil {n}", class_ids=[class_id]), range(24)))
    assert set(ok(teacher.get(f"/v1/classes/{class_id}"))["pupil_ids"]) == added


def test_pages_hold_everyone_once(district, teacher):
    pupils = district.school_class(teacher, *"ABCDEF")["pupil_ids"]
    for member in (district.admin, teacher):
        pages, query = [], {"role": "pupil", "limit": 2, "cursor": ""}
        while query["cursor"] is not None:
            page = ok(member.get("/v1/people", params=query))
            pages.append([person["id"] for person in page["people"]])
            query["cursor"] = page["next_cursor"]
        assert pages == [sorted(pupils)[start : start + 2] for start in (0, 2, 4)]


def test_an_admin_finds_a_person_by_email_and_cannot_give_it_to_another(district):
    district.add("Pip Prism", email="Pip@example.org")
    assert names(district.admin, email="PIP@example.org") == ["Pip Prism"]
    twin = district.admin.post("/v1/people", json={"name": "Twin", "email": "pip@example.org"})
    assert "already signs in" in refused(twin, 422, "invalid_request")


def test_a_change_of_role_reaches_a_session_that_is_already_open(district, teacher):
    made = district.school_class(teacher)
    ok(district.admin.patch(f"/v1/people/{teacher.id}", json={"name": "Tess", "role": "pupil"}))
    refused(teacher.get("/v1/classes"), 403, "forbidden")
    assert ok(district.admin.get(f"/v1/classes/{made['id']}"))["teacher_ids"] == []


def test_a_change_to_a_person_or_a_class_leaves_the_rest_as_it_was(district, teacher):
    made = district.school_class(teacher, "Pip Prism")
    barred = district.add("Cy", "teacher", email="cy@example.org", can_sign_in=False)
    for path in (f"/v1/classes/{made['id']}", f"/v1/people/{barred}"):
        before = ok(district.admin.get(path))
        renamed = {key: "New" for key in ("name", "label") if key in before}
        assert ok(district.admin.patch(path, json={"name": "New"})) == before | renamed
    emptied = district.admin.patch(f"/v1/classes/{made['id']}", json={"pupil_ids": []})
    assert (ok(emptied)["name"], ok(emptied)["pupils"]) == ("New", [])
    allowed = ok(district.admin.patch(f"/v1/people/{barred}", json={"can_sign_in": True}))
    assert (allowed["name"], allowed["can_sign_in"]) == ("New", True)


def test_a_removed_person_comes_back_only_when_asked_and_with_no_old_credential(district, teacher):
    path, admin = f"/v1/people/{teacher.id}", district.admin
    joining = {"add_class_ids": [district.school_class(teacher)["id"]]}
    admin.delete(path)
    assert ok(admin.patch(path, json={"name": "Tess"}))["removed_at"]
    assert "`restore`" in refused(admin.patch(path, json=joining), 422, "invalid_request")
    back = ok(admin.patch(path, json=joining | {"restore": True}))
    assert (back["removed_at"], back["class_ids"]) == (None, joining["add_class_ids"])
    refused(teacher.get("/v1/me"), 401, "unauthenticated")


def test_a_pupil_is_not_promoted_onto_someone_elses_address(district, teacher):
    district.add("Cy", "teacher", email="cy@example.org")
    pupil = ok(teacher.post("/v1/people", json={"name": "Pip", "email": "cy@example.org"}), 201)
    promoted = district.admin.patch(f"/v1/people/{pupil['id']}", json={"role": "teacher"})
    assert "already signs in" in refused(promoted, 422, "invalid_request")


def test_a_wrong_method_is_told_every_right_one(district, teacher):
    allowed = district.admin.put(f"/v1/people/{teacher.id}").headers["allow"].split(", ")
    assert set(allowed) == {"GET", "HEAD", "PATCH", "DELETE"}


def test_a_pupil_gets_back_the_hosts_place_only_in_a_game_that_they_started(district):
    starter, guest = district.person("pupil"), district.person("pupil")
    game = starter.new_game("shapes", [{}, {"open": True}])
    assert ok(starter.post(f"{game.path}/tokens"), 201)["token"] == game.tokens[0]
    hosting = ok(starter.post(f"{game.path}/tokens?host=true"), 201)
    assert hosting["token"] == game.tokens["host"]
    ok(guest.post("/v1/joins", json={"code": hosting["join_code"]}), 201)
    refused(guest.post(f"{game.path}/tokens?host=true"), 404, "not_found")
