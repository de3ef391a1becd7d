"""Merges as they are kept, each under its id."""

from polyhall.infra.redis.records import WAITING, RecordType
from polyhall.school.merges.refusals import NoSuchMerge
from polyhall_proto import pb

MERGES = RecordType(
    "merges",
    pb.Merge,
    NoSuchMerge,
    lambda row: [] if row.status == pb.MERGE_STATUS_DONE else [WAITING],
)
TASK = "merge"
