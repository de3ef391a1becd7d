"""The methods of `MergeService`."""

from polyhall.infra.redis.records import Records
from polyhall.play.context import Servicer
from polyhall.play.person_ids import every_id
from polyhall.school.directory.addresses import addresses_of
from polyhall.school.directory.labels import label
from polyhall.school.directory.merged import leading, merged_person
from polyhall.school.directory.store import CLASSES
from polyhall.school.directory.visibility import Directory
from polyhall.school.history.copy import history_of
from polyhall.school.history.sql.finding import games_sat_in
from polyhall.school.identity.access import may_sign_in
from polyhall.school.identity.keyrings import working_badges
from polyhall.school.identity.store import KEYRINGS
from polyhall.school.merges.merging import begin_merge, read_pair
from polyhall.school.merges.store import MERGES
from polyhall_proto import pb


class MergeServicer(Servicer):
    async def preview_merge(self, request: pb.MergeRequest) -> pb.MergePreview:
        directory = Directory(self._storage, request.principal)
        records, history = directory.records, history_of(self._context)
        kept, duplicate = (row.body for row in await read_pair(records, request))
        preview = pb.MergePreview(details_from_duplicate=leading(kept, duplicate) is duplicate)
        games = []
        for summary, person in ((preview.kept, kept), (preview.duplicate, duplicate)):
            games.append(await history.ask(records.district_id, games_sat_in, every_id(person)))
            keyring = (await records.get_or_new(KEYRINGS, person.id)).body
            summary.games, summary.badges = len(games[-1]), len(working_badges(person, keyring))
            await _describe(records, summary, await directory.person(person.id))
        label([preview.kept.person, preview.duplicate.person])

        merged = merged_person(preview.kept.person, preview.duplicate.person)
        merged.label = merged.name
        await _describe(records, preview.merged, merged)
        preview.merged.games = len(games[0] | games[1])
        if may_sign_in(merged):
            preview.merged.badges = preview.kept.badges + preview.duplicate.badges
        preview.games_together = len(games[0] & games[1])
        return preview

    async def create_merge(self, request: pb.MergeRequest) -> pb.Merge:
        records = Records(self._storage, request.principal.district_id)
        merge = (await records.get(MERGES, await begin_merge(self._context, records, request))).body
        merge.status = pb.MERGE_STATUS_RUNNING  # A repeat gets the first answer.
        return merge

    async def get_merge(self, asked: pb.Lookup) -> pb.Merge:
        records = Records(self._storage, asked.principal.district_id)
        return (await records.get(MERGES, asked.id)).body


async def _describe(records: Records, summary: pb.RecordSummary, person: pb.Person) -> None:
    summary.person.CopyFrom(person)
    classes = await records.many(CLASSES, person.class_ids)
    summary.class_names.extend(sorted(row.body.name for row in classes))
    summary.addresses.extend(addresses_of(person))
