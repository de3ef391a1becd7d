from polyhall.infra.settings import Settings
from polyhall.infra.tasks import Lane
from polyhall.play.commands.due_tasks import GameTask, Transition
from polyhall.play.feature import Feature, StorePolicy, TaskKind, impersonal
from polyhall.school.learning.policies import (
    erase_record,
    expire_records,
    export_progress,
    merge_records,
)
from polyhall.school.learning.store import LEARNERS, SITTING_PREFIX

_HEAD_START = 2000
"""Milliseconds. A child's screen asks for their progress at once, which does the same work."""


def _learn_at(transition: Transition, _: Settings) -> int | None:
    record, _before, state = transition
    may_be_known = record.owner.district_id or state.setup.options.sort.adaptive
    is_due = state.is_over and state.spec.is_marked and may_be_known
    return state.at + _HEAD_START if is_due else None


def _forget_at(transition: Transition, _: Settings) -> int | None:
    return (transition.record.forget_at or None) if transition.before is None else None


LEARNING = Feature(
    folder=__package__,
    stores=[
        StorePolicy(
            places=[LEARNERS],
            export=export_progress,
            erase=erase_record,
            expire=expire_records,
            merge=merge_records,
        ),
        impersonal(f"ph:{{?}}:doc:{SITTING_PREFIX}_*", expire="Four hours after it last changed."),
    ],
    servicers=["servicer:LearningServicer"],
    export_sections="export_sections:sections",
    tasks={
        "learn": TaskKind("tasks:learn", Lane.QUICK),
        "forget_visit": TaskKind("tasks:forget_visit", Lane.QUICK),
    },
    game_tasks=[GameTask("learn", _learn_at), GameTask("forget_visit", _forget_at)],
)
