import re

from polyhall_proto import pb
from polyhall_rules.games.sort.worksheet import worksheet
from polyhall_rules.text import Language


def sheet(skill, rounds, language=Language.ENGLISH, **readings):
    options = pb.SortOptions(rounds=rounds, skills=[skill], **readings)
    return [part.findall("ol/li") for part in worksheet(options, 7, language)]


def outlines(question):
    return [path.get("d") for path in question.iter("path")]


def text_of(element):
    return "".join(element.itertext())


def test_the_key_answers_for_the_polygons_as_they_are_printed():
    sides = {"A triangle": 3, "A quadrilateral": 4, "A pentagon": 5, "A hexagon": 6}
    for question, answer in zip(*sheet(pb.SKILL_COUNTING_SIDES, 6), strict=True):
        wanted = sides[text_of(question.find("h3")).split(": ")[1]]
        corners = [len(re.findall("[ML]", path)) for path in outlines(question)]
        fitting = [id for id, count in zip("ABCDEF", corners, strict=True) if count == wanted]
        assert answer.findtext("h3/mark") == (", ".join(fitting) or "None of them")


def test_both_languages_have_the_same_polygons():
    english, spanish = (sheet(pb.SKILL_RIGHT_ANGLES, 2, language)[0] for language in Language)
    assert [*map(outlines, english)] == [*map(outlines, spanish)]


def test_a_disputed_name_is_defined_as_the_teacher_chose():
    questions, _ = sheet(pb.SKILL_RELATIONS, 30, trapezoid=pb.TRAPEZOID_READING_INCLUSIVE)
    about = [text for text in map(text_of, questions) if "trapezoid" in text]
    assert about
    assert all("at least" in text.lower() for text in about)
