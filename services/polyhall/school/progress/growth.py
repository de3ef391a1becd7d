"""A class's or a pupil's scores, week by week."""

import asyncio
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from zoneinfo import ZoneInfo

import orjson

from polyhall.school.directory.enrollment import stays_in
from polyhall.school.history.copy import History
from polyhall.school.history.sql.growing import ClassAnswers, SeatAnswers, answers_of_class
from polyhall.school.history.standards import STANDARD_OF_SKILL, TITLES
from polyhall.school.history.tallies import EVERY_TOPIC, SKILL_TOPICS, Tallies, added
from polyhall.school.weeks import Week, weeks_over
from polyhall_proto import pb
from polyhall_rules.learning.footing import score_of


async def class_growth(
    history: History, request: pb.GrowthRequest, school_class: pb.SchoolClass
) -> pb.Growth:
    district_id, period = request.school_class.principal.district_id, request.period
    asked = school_class.id, period, stays_in(school_class), request.person_id
    answers = await history.ask(district_id, answers_of_class, *asked)
    weeks = weeks_over(period.since, period.until, ZoneInfo(request.time_zone))
    growth = await asyncio.to_thread(growth_of, answers, weeks)
    growth.time_zone = request.time_zone
    return growth


def growth_of(answers: ClassAnswers, weeks: Sequence[Week]) -> pb.Growth:
    lessons, practice = (_by_week(each, weeks) for each in answers)
    met, growth = added([*lessons, *practice]), pb.Growth()
    for skill, topic in SKILL_TOPICS.items():
        if topic in met:
            growth.skills.add(id=skill, standard=STANDARD_OF_SKILL[skill])
    growth.standards.extend(pb.ReportStandard(id=each) for each in TITLES if each in met)
    growth.total.CopyFrom(_scores(growth, added(lessons), added(practice)))
    for week, *parts in zip(weeks, lessons, practice, strict=True):
        growth.weeks.add(week=str(week.monday), scores=_scores(growth, *parts))
    return growth


def _by_week(answers: Iterable[SeatAnswers], weeks: Sequence[Week]) -> list[Tallies]:
    ends = [week.until for week in weeks]
    stored: list[list[bytes]] = [[] for _ in weeks]
    for began, own in answers:
        stored[bisect_right(ends, began)].append(own)
    return [added(map(orjson.loads, each)) for each in stored]


def _scores(growth: pb.Growth, lessons: Tallies, practice: Tallies) -> pb.GrowthScores:
    both = added([lessons, practice])
    scores = pb.GrowthScores(
        answered=_score(both), in_lessons=_score(lessons), in_practice=_score(practice)
    )
    for skill in growth.skills:
        scores.skills.add(id=skill.id, answered=_score(both, SKILL_TOPICS[skill.id]))
    for standard in growth.standards:
        scores.standards.add(id=standard.id, answered=_score(both, standard.id))
    return scores


def _score(tallies: Tallies, topic: str = EVERY_TOPIC) -> pb.Score:
    answers, right, *_ = *tallies.get(topic, ()), 0, 0
    return pb.Score(answers=answers, right=right, score=score_of(answers, right))
