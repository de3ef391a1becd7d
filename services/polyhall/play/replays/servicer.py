"""The methods of `ReplayService`."""

from dataclasses import replace

from polyhall.infra.clock import now
from polyhall.infra.pacing import paced, rest
from polyhall.play.context import Context, Servicer
from polyhall.play.replays.files import REPLAY_PREFIX
from polyhall.play.replays.loading import Playbacks
from polyhall.play.replays.refusals import LogFromTheFuture
from polyhall_proto import pb

_CLOCK_DRIFT_MILLISECONDS = 60_000


class ReplayServicer(Servicer):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._playbacks = Playbacks(self._storage, self._games)

    async def get_frames(self, request: pb.FramesRequest) -> pb.ReplayFrames:
        playback = await self._playbacks.get(request.history_id, so_far=request.so_far)
        if request.nameless:
            playback = replace(playback, occupants={})
        page = pb.ReplayFrames()
        async for frame in paced(playback.id, playback.page(request.after)):
            # A game's frames are the same for a whole class, so they do not say who had help.
            frame.entry.hinted &= playback.id.startswith(REPLAY_PREFIX)
            page.frames.append(frame)
        if (last := request.after + len(page.frames)) < len(playback.entries):
            page.next_after = last
        return page

    async def get_inheritance(self, request: pb.InheritanceRequest) -> pb.Entries:
        playback, inherited = await self._playbacks.get(request.history_id), pb.Entries()
        await rest(playback.id)
        entries = playback.before_turn(request.turn)
        # Time never runs backwards in a log, so the fork's AIs and clocks would wait until then.
        if entries[-1].at > now() + _CLOCK_DRIFT_MILLISECONDS:
            raise LogFromTheFuture
        if request.with_turn:
            entries = [*entries, *playback.during_turn(request.turn)]
        async for entry in paced(playback.id, entries):
            inherited.entries.append(entry)
        return inherited
