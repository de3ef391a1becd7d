"""From the bytes of a log, which nobody vouches for, to what can be said of it."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import inf
from time import process_time
from typing import BinaryIO

from polyhall_proto import pb
from polyhall_proto.problems import Problem
from polyhall_proto.unions import wrap
from polyhall_rules.core.state import GameState
from polyhall_rules.logs.logfile import LogFile
from polyhall_rules.logs.refusals import LogTooSlow, TextAfterTheEnd
from polyhall_rules.logs.replay import Rejected, replay

_LONGEST_DETAIL = 1000


@dataclass(frozen=True, slots=True)
class CheckedLog:
    verification: pb.Verification
    entries: list[pb.Entry]
    """Those that verify: all of them, or the ones before the first bad version."""

    @property
    def is_verified(self) -> bool:
        return self.verification.status == pb.REPLAY_STATUS_VERIFIED


def verify_log(saved: bytes | BinaryIO, cpu_seconds: float = inf) -> CheckedLog:
    entries: list[pb.Entry] = []
    try:
        log = LogFile(saved)
        for entry, after in replay(_within(cpu_seconds, log.entries())):
            entries.append(entry)
            state = after
        if log.cut_short and state.is_over:
            raise Rejected(state.version + 1, TextAfterTheEnd())
    except Problem as problem:
        return CheckedLog(rejection(0, problem), entries)
    except Rejected as rejected:
        return CheckedLog(rejection(rejected.version, rejected.problem), entries)
    return CheckedLog(_verified(state, log.cut_short), entries)


def rejection(version: int, problem: Problem) -> pb.Verification:
    """A refusal may quote the log, so its length is bounded here."""
    refusal = problem.to_message()
    refusal.detail = _bounded(refusal.detail)
    refusal.translations.update({tag: _bounded(text) for tag, text in refusal.translations.items()})
    return pb.Verification(
        status=pb.REPLAY_STATUS_REJECTED,
        bad_version=version,
        detail=refusal.detail,
        refusal=refusal,
    )


def _bounded(detail: str) -> str:
    return detail if len(detail) <= _LONGEST_DETAIL else f"{detail[:_LONGEST_DETAIL]}…"


def _verified(state: GameState, cut_short: bool) -> pb.Verification:
    return pb.Verification(
        status=pb.REPLAY_STATUS_VERIFIED,
        game=state.setup.game,
        version=state.version,
        finished=state.result is not None,
        cut_short=cut_short,
        winners=state.winners,
        reason=state.result.reason if state.result else None,
        state=wrap(pb.State, state.rules.view(state.position, None)),
    )


def _within(cpu_seconds: float, entries: Iterator[pb.Entry]) -> Iterator[pb.Entry]:
    give_up = process_time() + cpu_seconds
    for entry in entries:
        if cpu_seconds < inf and process_time() > give_up:
            raise LogTooSlow(seconds=cpu_seconds)
        yield entry
