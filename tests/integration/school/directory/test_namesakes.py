import csv
import io

from tests.support.api import ok
from tests.support.lessons import Lesson
from tests.support.schools import own_class


def test_a_namesake_has_one_label_wherever_they_are_shown(district):
    teacher = district.person("teacher")
    room = own_class(teacher, "Kit Lee", "kit  lée", "Ada")
    labels = {each["id"]: each["label"] for each in room["pupils"]}
    ada, kit, absent = labels
    assert labels[ada] == "Ada"
    assert labels[kit].split("#")[1] != labels[absent].split("#")[1]
    lesson = Lesson(teacher, teacher.token, class_id=room["id"], table_size=2, absent=[absent])
    present, path = {labels[ada], labels[kit]}, f"/v1/classes/{room['id']}"

    def csv_names(report):
        text = teacher.get(f"{report}/report.csv?worded=true").content.decode("utf-8-sig")
        return {row["Pupil"] for row in csv.DictReader(io.StringIO(text))}

    assert set(lesson.seating()[0]) == csv_names(lesson.path) == present
    assert {seat["name"] for seat in ok(teacher.get("/v1/games"))["games"][0]["seats"]} == present
    assert csv_names(path) == set(labels.values())
    assert ok(teacher.get(f"/v1/people/{kit}"))["label"] == labels[kit]
    assert ok(teacher.get(f"{path}/report?person_id={kit}"))["pupils"][0]["label"] == labels[kit]
    badges = ok(teacher.post(f"{path}/badges"))["badges"]
    assert {each["person_id"]: each["label"] for each in badges} == labels
    for member in teacher, district.admin:
        listed, cursor = [], ""
        while cursor is not None:
            page = ok(
                member.get("/v1/people", params={"role": "pupil", "limit": 1, "cursor": cursor})
            )
            listed, cursor = listed + page["people"], page["next_cursor"]
        assert {each["id"]: each["label"] for each in listed} == labels
    late = ok(lesson.post("/seats", {"person_id": absent}), 201)
    assert late["seats"][late["seat"]]["name"] == labels[absent]

    teacher.delete(path)
    assert {each["id"]: each["label"] for each in ok(teacher.get(path))["former_pupils"]} == labels
    assert csv_names(path) == set(labels.values())
