"""A person whose records were merged has had several ids. Any of them may still be met."""

from polyhall_proto import pb


def merged_ids(person: pb.Person) -> list[str]:
    return [record.id for record in person.merged]


def every_id(person: pb.Person) -> list[str]:
    return [person.id, *merged_ids(person)]
