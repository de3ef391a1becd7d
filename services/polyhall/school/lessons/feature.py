from polyhall.infra.redis.records import ALL, Records
from polyhall.infra.settings import Settings
from polyhall.infra.tasks import Lane
from polyhall.play.commands.due_tasks import GameTask, Transition
from polyhall.play.context import Context
from polyhall.play.feature import Feature, StorePolicy, TaskKind, short_lived
from polyhall.school.lessons.guest_names import EVERY_RESERVED_NAME
from polyhall.school.lessons.rejoin_store import EVERY_REJOIN
from polyhall.school.lessons.store import EVERY_LESSON, LESSON_LIST, LessonStore
from polyhall.school.paging import END_OF_TIME, delete_before
from polyhall_proto import pb

_MILLISECONDS_TO_SEE_RESULT = 8000
_A_TYPED_NAME = "A request for a seat has what a child typed, and is left to expire."


async def _expire(context: Context, records: Records, before: int = END_OF_TIME) -> bool:
    drop = LessonStore(context.storage).drop
    return await delete_before(records, LESSON_LIST, ALL, before, lambda row: drop(row.lesson_id))


def _next_game_at(transition: Transition, _: Settings) -> int | None:
    is_due = transition.record.lesson_id and transition.after.status == pb.GAME_STATUS_FINISHED
    return transition.after.at + _MILLISECONDS_TO_SEE_RESULT if is_due else None


LESSONS = Feature(
    folder=__package__,
    stores=[
        StorePolicy(
            places=[LESSON_LIST, EVERY_LESSON],
            export="A pupil's part in a lesson is their games.",
            erase="Of people it holds ids alone, and its copies of decks have no name or owner.",
            expire=_expire,
            delete_district=_expire,
        ),
        StorePolicy(
            places=[EVERY_REJOIN],
            export=_A_TYPED_NAME,
            erase=_A_TYPED_NAME,
            expire="Within half an hour.",
        ),
        short_lived(EVERY_RESERVED_NAME, expire="Within a minute."),
    ],
    servicers=[
        "servicer:LessonServicer",
        "attendance_servicer:AttendanceServicer",
        "tables_servicer:LessonTablesServicer",
    ],
    tasks={
        "lesson": TaskKind("task:run", Lane.QUICK),
        "next_game": TaskKind("next_games:run", Lane.QUICK),
    },
    game_tasks=[GameTask("next_game", _next_game_at)],
    sweeps=["abandoned:end_abandoned"],
)
