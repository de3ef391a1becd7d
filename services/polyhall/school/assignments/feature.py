from polyhall.infra.settings import Settings
from polyhall.infra.tasks import Lane
from polyhall.play.commands.due_tasks import GameTask, Transition
from polyhall.play.feature import Feature, InJob, StorePolicy, TaskKind
from polyhall.school.assignments import policies
from polyhall.school.assignments.exporting import export_assignments
from polyhall.school.assignments.store import (
    ASSIGNMENT_LIST,
    ASSIGNMENTS,
    DECK_COPIES,
    LAST_SET,
    WORK,
)
from polyhall.school.assignments.work import is_try_over


def _settle_at(transition: Transition, _: Settings) -> int | None:
    record, before, after = transition
    if not record.HasField("assigned") or not is_try_over(after):
        return None
    return after.at if after.is_over or before is None or not is_try_over(before) else None


ASSIGNING = Feature(
    folder=__package__,
    stores=[
        StorePolicy(
            places=[ASSIGNMENTS, ASSIGNMENT_LIST, DECK_COPIES, LAST_SET],
            export=export_assignments,
            erase=policies.erase_from_assignments,
            expire=policies.expire_assignments,
            merge=policies.merge_chosen,
        ),
        StorePolicy(
            places=[WORK],
            export="With its assignment.",
            erase=InJob(policies.erase_work),
            expire="With its assignment.",
            merge=policies.merge_work,
        ),
    ],
    servicers=["servicer:AssignmentServicer"],
    export_sections="exporting:sections",
    tasks={"assigned_game": TaskKind("settling:run", Lane.QUICK)},
    game_tasks=[GameTask("assigned_game", _settle_at)],
)
