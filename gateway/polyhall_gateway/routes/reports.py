"""What each pupil understands, by property."""

from typing import Annotated

from fastapi import Query, Response

from polyhall.school.history.standards import TITLES
from polyhall.school.progress.report_csv import report_csv
from polyhall_gateway.auth import quotas
from polyhall_gateway.auth.account import Admin, Overseer
from polyhall_gateway.auth.lesson import SeenLesson
from polyhall_gateway.http.call import Call
from polyhall_gateway.http.query import Since, Until, period
from polyhall_gateway.http.routing import Routes
from polyhall_proto import pb
from polyhall_rules.text import Language, property_text

routes = Routes("reports")

_SECONDS_TO_REPORT = 30
_Moments = Annotated[bool, Query(description="False gives only the counts.")]
_Pupil = Annotated[str, Query(max_length=80, description="Only this pupil.")]
_Guest = Annotated[str, Query(max_length=80, description="Only this guest, and their lesson.")]
_Worded = Annotated[
    bool, Query(description="True heads the columns in the reader's language, for a person.")
]


@routes.get("/v1/lessons/{lesson_id}/report")
async def get_lesson_report(call: Call, lesson: SeenLesson, moments: _Moments = True) -> pb.Report:
    """Each pupil's decisions in one lesson, up to the last finished turn at each table."""
    request = pb.ReportRequest(subject=lesson, with_moments=moments)
    report = await call.services.reports.GetLessonReport(request, timeout=_SECONDS_TO_REPORT)
    return _with_texts(call, report)


@routes.get("/v1/lessons/{lesson_id}/report.csv", gives=["text/csv"])
async def get_lesson_report_csv(
    call: Call, lesson: SeenLesson, worded: _Worded = False
) -> Response:
    """The lesson's report as a spreadsheet, with a row for each pupil and property."""
    report = await get_lesson_report(call, lesson)
    return _download(report, "lesson-report.csv", call.language if worded else None)


@routes.get("/v1/classes/{class_id}/report")
async def get_class_report(
    call: Call,
    teacher: Overseer,
    class_id: str,
    since: Since = None,
    until: Until = None,
    person_id: _Pupil = "",
    moments: _Moments = True,
    guest_id: _Guest = "",
) -> pb.Report:
    """Each pupil's decisions in the class's lessons, including those still being played."""
    request = pb.ReportRequest(
        subject=pb.Lookup(principal=teacher, id=class_id),
        period=period(since, until),
        person_id=person_id,
        with_moments=moments,
        guest_id=guest_id,
    )
    report = await call.services.reports.GetClassReport(request, timeout=_SECONDS_TO_REPORT)
    return _with_texts(call, report)


@routes.get("/v1/classes/{class_id}/report.csv", gives=["text/csv"])
async def get_class_report_csv(
    call: Call,
    teacher: Overseer,
    class_id: str,
    since: Since = None,
    until: Until = None,
    person_id: _Pupil = "",
    worded: _Worded = False,
) -> Response:
    """The class's report as a spreadsheet, with a row for each pupil and property."""
    report = await get_class_report(call, teacher, class_id, since, until, person_id)
    return _download(report, "class-report.csv", call.language if worded else None)


@routes.post("/v1/rebuilds", status=202, quota=quotas.REBUILDS)
async def create_rebuild(call: Call, admin: Admin) -> pb.Rebuild:
    """Derives the district's lists of games and its reports from the logs again."""
    asked = pb.Lookup(principal=admin, idempotency=call.idempotency(b""))
    return await call.services.reports.CreateRebuild(asked)


@routes.get("/v1/rebuilds/{rebuild_id}")
async def get_rebuild(call: Call, admin: Admin, rebuild_id: str) -> pb.Rebuild:
    """How a rebuild stands."""
    return await call.services.reports.GetRebuild(pb.Lookup(principal=admin, id=rebuild_id))


def _with_texts(call: Call, report: pb.Report) -> pb.Report:
    for standard in report.standards:
        standard.title = TITLES[standard.id].worded(call.language)
        for each in standard.properties:
            each.text = property_text(each.id, call.language)
    return report


def _download(report: pb.Report, name: str, headings: Language | None) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(report_csv(report, headings), headers=headers, media_type="text/csv")
