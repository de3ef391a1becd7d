"""The addresses by which a sign-in provider's account finds its person."""

from polyhall_proto import pb


def addresses_of(person: pb.Person) -> dict[str, pb.Origin]:
    """Each with the origin of the record that gave it. Their own come first."""
    records: list[pb.Person | pb.MergedRecord] = [person]
    # A teacher may have typed one of these, so they do not rise with a pupil who joins the staff.
    if person.role == pb.PERSON_ROLE_PUPIL:
        records += [record for record in person.merged if not record.has_left]
    found: dict[str, pb.Origin] = {}
    for record in records:
        for address in (record.email, record.username):
            if "@" in address:
                found.setdefault(address, record.origin)
    return found


def change_email(person: pb.Person, email: str) -> None:
    """By hand. It also replaces any addresses that merged records brought."""
    if email != person.email:
        person.email = email
        for record in person.merged:
            record.email = record.username = ""
