"""Whom a listed game names."""

from polyhall_proto import pb

Sitter = pb.ListedSeat | pb.ListedTeammate


def sitters_in(listing: pb.GameListing) -> list[Sitter]:
    """Every part of it that may have a `person_id`."""
    return [*listing.seats, *(member for seat in listing.seats for member in seat.team)]
