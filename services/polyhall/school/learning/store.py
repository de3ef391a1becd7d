"""Each pupil's record, and each sitting's."""

from polyhall.infra.redis.documents import Documents
from polyhall.infra.redis.records import RecordType
from polyhall.play.log.storage import Storage
from polyhall.school.learning.refusals import NoSuchSitting
from polyhall_proto import pb

LEARNERS = RecordType("learners", pb.LearnerRecord)
"""Under the pupil's id."""
SITTING_PREFIX = "si"
SITTING_SECONDS = 4 * 60 * 60


def sittings_in(storage: Storage) -> Documents[pb.LearnerRecord]:
    return Documents(storage, pb.LearnerRecord, NoSuchSitting, SITTING_PREFIX, SITTING_SECONDS)
