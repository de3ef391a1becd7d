"""Which people and classes are on a page of their lists."""

import asyncio
from collections.abc import Callable, Iterable, Sequence

from polyhall.infra.pacing import paced
from polyhall.infra.redis.records import term
from polyhall.school.directory.addresses import addresses_of
from polyhall.school.directory.enrollment import members
from polyhall.school.directory.labels import labels_of
from polyhall.school.directory.reach import archived_classes_of, class_ids_in
from polyhall.school.directory.search import NameSearch
from polyhall.school.directory.store import CLASSES, CURRENT, PEOPLE, REMOVED, namesake_term
from polyhall.school.directory.visibility import Directory
from polyhall.school.paging import indexed, page_of
from polyhall_proto import pb

_ROWS_AT_ONCE, _TERMS_AT_ONCE = 250, 50
_MOST_ALIKE = 50


async def people_listed(directory: Directory, query: pb.ListPeopleRequest) -> pb.PersonList:
    records = directory.records
    exactly = await _known_as(directory, query)
    search = NameSearch("" if exactly else query.search)

    def fits(person: pb.Person) -> bool:
        is_found = person.id in exactly if exactly else search.matches(person.name)
        return is_found and _fits(person, query)

    ids = await _few_people(directory, query)
    if ids is None and exactly:
        ids = exactly
    status = REMOVED if query.removed else CURRENT
    within = f"{status}:{query.role}" if query.role else status
    if ids is None and search:
        ids, cursor = await search.page(records, PEOPLE, within, fits, query.page)
    else:
        if ids is None:
            ids = await indexed(records, PEOPLE, within, query.page)
        ids, cursor = page_of(await _first_fitting(directory, ids, fits, query.page), query.page)
    people = await directory.people(ids)
    await _label_across_pages(directory, query, people)
    return pb.PersonList(people=people, next_cursor=cursor)


async def _first_fitting(
    directory: Directory,
    ids: Iterable[str],
    fits: Callable[[pb.Person], bool],
    page: pb.PageRequest,
) -> list[str]:
    """Enough of them for `page_of`. A principal's candidates are thousands."""
    later = sorted(each for each in ids if each > page.cursor)
    found: list[str] = []
    for start in range(0, len(later), _ROWS_AT_ONCE):
        rows = await directory.person_rows(later[start : start + _ROWS_AT_ONCE])
        found += [row.id for row in rows if fits(row.body)]
        if len(found) > page.limit:
            break
    return found


async def _label_across_pages(
    directory: Directory, query: pb.ListPeopleRequest, people: Sequence[pb.Person]
) -> None:
    """A namesake who is in sight counts, on whichever page they are."""
    records, names = directory.records, {each.id: each.name for each in people}
    by_term = list({namesake_term(each): each.name for each in people}.items())
    alike: dict[str, str] = {}
    for start in range(0, len(by_term), _TERMS_AT_ONCE):
        some = by_term[start : start + _TERMS_AT_ONCE]
        found = await asyncio.gather(*(records.ids(PEOPLE, t, "", _MOST_ALIKE) for t, _ in some))
        alike |= {each: name for (_, name), ids in zip(some, found, strict=True) for each in ids}
    others = alike.keys() - names.keys()
    if others and query.class_id:
        others &= set(members(await directory.school_class(query.class_id)))
    elif others and not directory.sees_all:
        others &= await directory.person_ids_in_sight()
    labels = labels_of(names | {each: alike[each] for each in others})
    for person in people:
        person.label = labels[person.id]


async def classes_listed(directory: Directory, query: pb.ListClassesRequest) -> pb.ClassList:
    records, search = directory.records, NameSearch(query.search)

    def fits(school_class: pb.SchoolClass) -> bool:
        return search.matches(school_class.name)

    ids = await _few_classes(directory, query)
    within = REMOVED if query.removed else CURRENT
    if ids is None and search:
        ids, cursor = await search.page(records, CLASSES, within, fits, query.page)
    else:
        if ids is None:
            ids = await indexed(records, CLASSES, within, query.page)
        elif search:
            candidates = paced(records.district_id, await records.many(CLASSES, ids))
            ids = [row.id async for row in candidates if fits(row.body)]
        ids, cursor = page_of(ids, query.page)
    classes = [row.body for row in await records.many(CLASSES, ids)]
    return pb.ClassList(classes=await directory.classes_as_seen(classes), next_cursor=cursor)


async def _known_as(directory: Directory, query: pb.ListPeopleRequest) -> set[str]:
    """Those in sight whose whole address, or whose id at school, is what was typed."""
    typed, records = query.search.strip(), directory.records
    # An id of letters alone could hide everyone whose name begins so.
    terms = (
        []
        if typed.isalpha() or not typed
        else [term("login", typed.lower()), term("source", typed)]
    )
    ids = [each for by in terms for each in await records.all_ids(PEOPLE, by)]
    return {row.id for row in await directory.person_rows(ids) if _fits(row.body, query)}


async def _few_people(directory: Directory, query: pb.ListPeopleRequest) -> Iterable[str] | None:
    """The ids from whichever index leaves the fewest to look at. None is the whole district."""
    records = directory.records
    if query.class_id:
        return members(await directory.school_class(query.class_id))
    if query.ids:
        return set(query.ids)
    if not directory.sees_all:
        return await directory.person_ids_in_sight()
    if query.email or query.source_id:
        by = term("login", query.email.lower()) if query.email else term("source", query.source_id)
        return await records.all_ids(PEOPLE, by)
    if query.school_id:
        return await records.all_ids(PEOPLE, term("school", query.school_id))
    return None


def _fits(person: pb.Person, query: pb.ListPeopleRequest) -> bool:
    return (
        (person.id in query.ids if query.ids else bool(person.removed_at) == query.removed)
        and query.role in (0, person.role)
        and query.email.lower() in ("", person.email, person.username, *addresses_of(person))
        and query.source_id in ("", person.source_id)
        and query.school_id in ("", *person.school_ids)
    )


async def _few_classes(directory: Directory, query: pb.ListClassesRequest) -> Sequence[str] | None:
    """Those that every condition but the search leaves. None is the whole district."""
    records, removed = directory.records, query.removed
    lists: list[Sequence[str]] = []
    if query.ids:
        rows = await records.many(CLASSES, query.ids)
        lists.append([row.id for row in rows if await directory.reads(row.body)])
    elif not directory.sees_all:
        lists.append(await (directory.archived_class_ids if removed else directory.own_class_ids)())
    if query.school_id:
        lists.append(await class_ids_in(records, query.school_id, removed=removed))
    if query.person_id:
        person = (await directory.person_row(query.person_id)).body
        lists.append(await archived_classes_of(records, person.id) if removed else person.class_ids)
    return list(set(lists[0]).intersection(*lists)) if lists else None
