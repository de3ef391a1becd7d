"""The links to one game or upload, kept as one document in its partition.

A link's id is its document's, and a random word. The document's id is a hash, because on an open
server an upload's own id is all that it takes to fork it or to revoke its links.
"""

from collections.abc import AsyncIterator, Container, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from hashlib import blake2b
from secrets import token_hex

from polyhall.infra.clock import now
from polyhall.infra.ids import partition_of
from polyhall.infra.redis import keys
from polyhall.infra.redis.client import RedisClient
from polyhall.infra.redis.documents import Document, Documents
from polyhall.infra.redis.receipts import NO_KEY
from polyhall.infra.redis.records import retried
from polyhall.play.replays.files import REPLAY_PREFIX
from polyhall.play.shares.refusals import ShareEnded, TooManyShares
from polyhall_proto import pb
from polyhall_proto.problems import NotFound

MOST_SHARES = 50
"""Of one game or upload, at a time."""
SHARE_SECONDS = 180 * 24 * 60 * 60
EVERY_DOCUMENT = "ph:{?}:doc:sl_*"
EVERY_MAKER = "ph:{?}:district:*:shares:*"
"""For each person, the ids of the documents in which they have made a link."""

_PREFIX = "sl"
_MAKER_SECONDS = 2 * SHARE_SECONDS
"""A document that changes just before a link expires keeps it for as long again."""


@dataclass(frozen=True, slots=True)
class Link:
    """A share, with what it leads to."""

    history_id: str
    district_id: str
    moment: pb.SharedMoment
    maker: pb.ShareMaker


class ShareStore:
    def __init__(self, redis: RedisClient) -> None:
        self._redis = redis
        self._documents = Documents(redis, pb.StoredShares, ShareEnded, _PREFIX, SHARE_SECONDS)

    async def find(self, share_id: str) -> Link | None:
        links = await self._links_in(share_id.partition("-")[0])
        return next((link for link in links if link.moment.id == share_id), None)

    async def of_history(self, history_id: str) -> list[Link]:
        """Oldest first."""
        return await self._links_in(_document_id(history_id))

    async def made_by(self, district_id: str, person_id: str) -> list[Link]:
        """Oldest first, with any that have expired and are still stored."""
        ids = await self._redis.command("SMEMBERS", _maker_key(district_id, person_id))
        links = [link for each in ids for link in await self._stored_in(each.decode())]
        own = (link for link in links if link.maker.person_id == person_id)
        return sorted(own, key=lambda link: link.moment.created_at)

    async def erase_maker(self, district_id: str, person_id: str) -> None:
        for link in await self.made_by(district_id, person_id):
            await self.remove(link.history_id, {link.moment.id})
        await self._redis.command("DEL", _maker_key(district_id, person_id))

    async def everywhere(self) -> AsyncIterator[Link]:
        """A search of all Redis, for deleting a district."""
        for key in {key async for key in self._redis.scan(EVERY_DOCUMENT)}:
            for link in await self._stored_in(key.rpartition(":")[2]):
                yield link

    async def draft(self, history_id: str, at: int) -> pb.SharedMoment:
        """What a link that is made now would be."""
        share_id, made = f"{_document_id(history_id)}-{token_hex(6)}", now()
        ends = made + await self._seconds_to_keep(history_id) * 1000
        return pb.SharedMoment(id=share_id, at=at, created_at=made, expires_at=ends)

    @retried
    async def add(self, link: Link, idempotency: pb.Idempotency = NO_KEY) -> Link:
        """A repeat gets the first link, with its own id."""
        document = await self._document(link.history_id)
        if first := await self._documents.receipt(idempotency, document.id):
            return _links(first.body)[-1]
        if len(kept := _unexpired(document.body.shares)) >= MOST_SHARES:
            raise TooManyShares(most=MOST_SHARES)
        if link.maker.person_id:
            maker = _maker_key(link.district_id, link.maker.person_id)
            await self._redis.command("SADD", maker, document.id)
            await self._redis.command("EXPIRE", maker, _MAKER_SECONDS)
        document.body.district_id = link.district_id
        new = pb.StoredShare(moment=link.moment, maker=link.maker)
        return _links(await self._save(document, [*kept, new], idempotency))[-1]

    @retried
    async def remove(self, history_id: str, share_ids: Container[str]) -> None:
        """An empty document stays, or a slow writer could mistake its successor's revision."""
        document = await self._document(history_id)
        kept = [share for share in document.body.shares if share.moment.id not in share_ids]
        if len(kept) < len(document.body.shares):
            await self._save(document, _unexpired(kept))

    async def drop(self, history_id: str) -> None:
        await self._documents.drop(_document_id(history_id))

    async def _links_in(self, document_id: str) -> list[Link]:
        links = await self._stored_in(document_id)
        return [link for link in links if link.moment.expires_at > now()]

    async def _stored_in(self, document_id: str) -> list[Link]:
        with suppress(NotFound):
            return _links((await self._documents.get(document_id)).body)
        return []

    async def _document(self, history_id: str) -> Document[pb.StoredShares]:
        document_id = _document_id(history_id)
        with suppress(NotFound):
            return await self._documents.get(document_id)
        return Document(document_id, 0, pb.StoredShares(history_id=history_id))

    async def _save(
        self,
        document: Document[pb.StoredShares],
        shares: list[pb.StoredShare],
        idempotency: pb.Idempotency = NO_KEY,
    ) -> pb.StoredShares:
        history_id, district_id = document.body.history_id, document.body.district_id
        body = pb.StoredShares(history_id=history_id, district_id=district_id, shares=shares)
        documents = replace(self._documents, seconds=await self._seconds_to_keep(history_id))
        return (await documents.save(replace(document, body=body), idempotency)).body

    async def _seconds_to_keep(self, history_id: str) -> int:
        if not history_id.startswith(REPLAY_PREFIX):
            return SHARE_SECONDS
        upload_ends: int = await self._redis.command("PEXPIRETIME", keys.document(history_id))
        return max((upload_ends - now()) // 1000, 1)


def is_share_of(history_id: str, share_id: str) -> bool:
    """Whether the id is, or could once have been, that of a link to this game or upload."""
    return share_id.partition("-")[0] == _document_id(history_id)


def _document_id(history_id: str) -> str:
    digest = blake2b(history_id.encode(), digest_size=10).hexdigest()
    return f"{_PREFIX}_{partition_of(history_id)}{digest[1:]}"


def _maker_key(district_id: str, person_id: str) -> str:
    return keys.district(district_id, f"shares:{person_id}")


def _unexpired(shares: Iterable[pb.StoredShare]) -> list[pb.StoredShare]:
    return [share for share in shares if share.moment.expires_at > now()]


def _links(stored: pb.StoredShares) -> list[Link]:
    history_id, district_id = stored.history_id, stored.district_id
    return [Link(history_id, district_id, each.moment, each.maker) for each in stored.shares]
