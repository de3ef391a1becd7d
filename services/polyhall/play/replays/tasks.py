"""Verifying an uploaded log, and finding what it or a game has to teach."""

from contextlib import suppress

import structlog

from polyhall.play.context import Context
from polyhall.play.log.settled import settled
from polyhall.play.replays.files import REPLAY_PREFIX
from polyhall.play.replays.loading import load_entries
from polyhall.play.replays.refusals import VerifierFailed
from polyhall.play.replays.store import ReplayStore, analyses_in, analysis_question, is_settled
from polyhall_proto.problems import NotFound, StaleVersion, Unavailable
from polyhall_rules.ai.players import analyse
from polyhall_rules.logs.verifying import CheckedLog, rejection, verify_log

_CPU_SECONDS = 20
_MOST_FINDINGS = 2000
_log = structlog.get_logger()


async def verify_upload(context: Context, replay_id: str, _: int) -> None:
    replays = ReplayStore(context.storage)
    replay = await replays.get(replay_id)
    if is_settled(replay.body):
        return
    # Another run of this task got there first.
    with suppress(StaleVersion):
        replay = await replays.begin(replay)
        outcome = await _checked(replays, replay.id)
        kept = outcome.entries if outcome.is_verified else []
        await replays.settle(replay, outcome.verification, kept)


async def _checked(replays: ReplayStore, replay_id: str) -> CheckedLog:
    try:
        with await replays.open_sent(replay_id) as log:
            return verify_log(log, _CPU_SECONDS)
    except NotFound as lost:
        return CheckedLog(rejection(0, lost), [])
    except (OSError, Unavailable):
        raise  # Not the log's fault, so the task runs again.
    except Exception:
        # The same log would fail the same way each time its lease ended, for a week.
        _log.exception("A log broke the verifier", replay=replay_id)
        return CheckedLog(rejection(0, VerifierFailed()), [])


async def analyse_game(context: Context, question: str, _: int) -> None:
    analyses = analyses_in(context.storage)
    history_id, *numbers = question.split(".")
    # Nobody will look for the answer to a question that another release asked.
    if not numbers or question != analysis_question(history_id, version := int(numbers[0])):
        return
    if await analyses.find(question) is not None:
        return
    entries = await load_entries(context.storage, history_id, version)
    # A failover may have put a turn that is under way in the place of the one asked about.
    analysis = analyse(entries if history_id.startswith(REPLAY_PREFIX) else settled(entries))
    if (found := len(analysis.cards.findings)) > _MOST_FINDINGS:
        analysis.findings_left_out = found - _MOST_FINDINGS
        del analysis.cards.findings[_MOST_FINDINGS:]
    await analyses.give(question, analysis)
