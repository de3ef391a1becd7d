"""The addresses by which a sign-in provider's account finds its person."""

from polyhall_proto import pb


def addresses_of(person: pb.Person) -> dict[str, pb.Origin]:
    """Each with the origin of the record that gave it. Their own come first."""
    records: list[pb.Person | pb.MergedRecord] = [person]
    records += [record for record in person.merged if not record.has_left]
    found: dict[str, pb.Origin] = {}
    for record in records:
        for address in (record.email, record.username):
            if "@" in address:
                found.setdefault(address, record.origin)
    return found
