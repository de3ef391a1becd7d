"""What a record shows, as one reader may see it, and what a class has in common."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from copy import deepcopy

from polyhall.infra.clock import now
from polyhall.school.history.standards import STANDARD_OF_SKILL
from polyhall.school.learning.record import unfinished_practice
from polyhall_proto import pb
from polyhall_rules.learning.diagnosis import diagnose

_MOST_TO_DISCUSS = 3


def progress_in(record: pb.LearnerRecord) -> pb.Progress:
    """It takes about a millisecond."""
    diagnosis = diagnose(record.learner, now())
    for skill in diagnosis.skills:
        skill.standard = STANDARD_OF_SKILL[skill.id]
    for answer in (answer for found in diagnosis.misconceptions for answer in found.evidence):
        answer.terms.extend(pb.Term(property=verdict.property) for verdict in answer.verdicts)
    return pb.Progress(
        diagnosis=diagnosis,
        answered_at=record.learner.at or None,
        unfinished_practice_id=unfinished_practice(record),
    )


def link_evidence(progress: pb.Progress, opens: Callable[[str], bool]) -> None:
    """`opens` says, of a class's id, whether the reader may replay its games."""
    for found in progress.diagnosis.misconceptions:
        for answer in found.evidence:
            if opens(answer.class_id):
                answer.link = f"/#/replay/game/{answer.game_id}?at={answer.version}"
            else:
                _unlink(answer)


def shared_misconceptions(pupils: Sequence[pb.PupilProgress]) -> list[pb.SharedMisconception]:
    holders: dict[int, dict[str, pb.LikelyMisconception]] = defaultdict(dict)
    for pupil in pupils:
        for found in pupil.progress.diagnosis.misconceptions:
            holders[found.id][pupil.person_id] = found
    commonest = sorted(holders, key=lambda id_: (-len(holders[id_]), id_))
    return [
        pb.SharedMisconception(misconception=_pooled([*held.values()]), person_ids=held)
        for held in map(holders.__getitem__, commonest)
    ]


def _pooled(held: Sequence[pb.LikelyMisconception]) -> pb.LikelyMisconception:
    alike: dict[object, list[pb.TellingAnswer]] = defaultdict(list)
    for answer in (answer for found in held for answer in found.evidence):
        alike[tuple((point.x, point.y) for point in answer.vertices)].append(answer)
    clearest = [deepcopy(each[0]) for each in sorted(alike.values(), key=_blur)[:_MOST_TO_DISCUSS]]
    for answer in clearest:
        _unlink(answer)
    return pb.LikelyMisconception(id=held[0].id, skills=held[0].skills, evidence=clearest)


def _blur(alike: Sequence[pb.TellingAnswer]) -> tuple[int, ...]:
    """Best is a polygon that only this belief gets wrong, in a plain question, and many missed."""
    answer = alike[0]
    twists = sum(1 + verdict.property.startswith("no_") for verdict in answer.verdicts)
    return answer.shows.bit_count(), twists, -len(alike), len(answer.vertices), -answer.at


def _unlink(answer: pb.TellingAnswer) -> None:
    for field in ("game_id", "link", "version", "turn"):
        answer.ClearField(field)
