"""The methods of `ReportService`."""

from polyhall.district.directory import Directory
from polyhall.district.lessons.register import Register
from polyhall.district.reports.gathering import gather_report
from polyhall.district.reports.lists import Lister
from polyhall.district.timeline import Span
from polyhall.eventlog.audit import audit
from polyhall.eventlog.games import GameLog
from polyhall.eventlog.rebuilds import rebuilds_in
from polyhall.eventlog.store import Store
from polyhall_proto.problems import InvalidRequest, NotFound
from polyhall_proto.v1 import report_pb2 as pb
from polyhall_proto.v1.request_pb2 import GAME_ROLE_HOST, GAME_ROLE_SEAT, Caller, Lookup

MAX_LESSONS_IN_A_REPORT = 400


class ReportServicer:
    def __init__(self, store: Store) -> None:
        self._store, self._register, self._rebuilds = store, Register(store), rebuilds_in(store)

    async def list_games(self, request: pb.ListGamesRequest) -> pb.GameList:
        return await Lister(self._store, request).page()

    async def find_place(self, request: pb.PlaceRequest) -> Caller:
        asked = request.game
        principal, beside = asked.principal, (await GameLog(self._store).read(asked.id)).beside
        if beside.record.owner.district_id == principal.district_id:
            for seat, occupant in sorted(beside.occupants.items()):
                is_theirs = principal.person_id and occupant.person_id == principal.person_id
                if is_theirs and not request.host:
                    return Caller(game_id=asked.id, role=GAME_ROLE_SEAT, seat=seat)
            lesson = await self._register.if_kept(beside.record.lesson_id)
            class_id = lesson.summary.class_id if lesson is not None else ""
            if await self._register.oversees(principal, class_id or beside.record.owner.person_id):
                return Caller(game_id=asked.id, role=GAME_ROLE_HOST)
        raise NotFound("There is no such game.")

    async def get_lesson_report(self, request: pb.ReportRequest) -> pb.Report:
        lesson = await self._register.lesson(request.subject)
        return await gather_report(self._store, request, [lesson])

    async def get_class_report(self, request: pb.ReportRequest) -> pb.Report:
        principal, class_id = request.subject.principal, request.subject.id
        school_class = await Directory(self._store, principal).school_class(class_id)
        span = Span(MAX_LESSONS_IN_A_REPORT, period=request.period)
        lessons, more = await self._register.page(principal, class_id, span)
        if more:
            raise InvalidRequest(
                f"A report covers at most {MAX_LESSONS_IN_A_REPORT} lessons. "
                "Choose a shorter time with `since` and `until`."
            )
        return await gather_report(self._store, request, lessons[::-1], school_class.pupil_ids)

    async def create_rebuild(self, asked: Lookup) -> pb.Rebuild:
        district_id = asked.principal.district_id
        rebuild = pb.Rebuild(district_id=district_id, status=pb.REBUILD_STATUS_RUNNING)

        def with_id(rebuild_id: str) -> pb.Rebuild:
            rebuild.id = rebuild_id
            return rebuild

        created = await self._rebuilds.create(with_id, asked.idempotency, task="rebuild")
        if created.id == rebuild.id:
            await audit(self._store, asked.principal, "reports.rebuilt", created.id)
        return created.body

    async def get_rebuild(self, asked: Lookup) -> pb.Rebuild:
        rebuild = (await self._rebuilds.get(asked.id)).body
        if rebuild.district_id != asked.principal.district_id:
            raise NotFound("There is no such rebuild.")
        return rebuild
