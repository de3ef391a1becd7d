"""What can go wrong."""

from typing import Any


class PolyhallError(Exception):
    """The base of every error that the client raises."""


class Refused(PolyhallError):
    """The server said no, and changed nothing. Show `detail` to people.

    Branch on `code`, or on `reason`, which names the very rule or field. `values` has what `detail`
    speaks of, such as the `square`. A server too old to give a reason has its code for one.
    """

    def __init__(
        self,
        status: int,
        code: str,
        detail: str,
        reason: str | None = None,
        values: dict[str, Any] | None = None,
    ) -> None:
        super().__init__(status, code, detail)
        self.status, self.code, self.detail = status, code, detail
        self.reason, self.values = reason or code, values or {}

    def __str__(self) -> str:
        return f"{self.detail} ({self.status} {self.code})"


class Unreachable(PolyhallError):
    """The server failed, or gave no answer in time. A change may or may not have been made."""


class Unreadable(PolyhallError):
    """A log or an answer is not what Polyhall writes."""
