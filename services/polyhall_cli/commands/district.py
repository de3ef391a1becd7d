"""`polyhall district`: what only the operator may do. It talks to Redis, not to the gateway."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from polyhall_cli.running import DataOption, fail, settings_for, warn
from polyhall_proto.names import clean_name

if TYPE_CHECKING:
    from polyhall.school.districts.servicer import DistrictServicer

T = TypeVar("T")
_DistrictId = Annotated[str, typer.Argument(help="As `polyhall district list` shows it.")]
_Json = Annotated[bool, typer.Option("--json", help="Write the result as JSON.")]

app = typer.Typer()
_group = typer.Typer(help="Make and look after the districts of a hosted system.")
app.add_typer(_group, name="district", no_args_is_help=True)


@_group.command()
def create(
    name: Annotated[str, typer.Argument(help="The district's name, as its people will see it.")],
    data: DataOption = None,
    as_json: _Json = False,
) -> None:
    """Make a district, and an API key that may do everything in it."""
    name = clean_name(name)
    if not 0 < len(name) <= 80:
        fail("a district's name has 1 to 80 printable characters.")

    async def make(districts: "DistrictServicer") -> tuple[str, str]:
        district = await districts.create(name)
        return district.id, await _admin_key(districts, district.id)

    _show_key(*_run(data, make), as_json)


@_group.command()
def link(
    district_id: Annotated[
        str, typer.Argument(help="As `polyhall district list` shows it, if there are several.")
    ] = "",
    new: Annotated[bool, typer.Option("--new", help="The link makes another district.")] = False,
    data: DataOption = None,
    as_json: _Json = False,
) -> None:
    """Print a one-time link that makes the first district, or lets an admin back into one."""
    from polyhall.school.setup.links import DAYS_TO_USE, Purpose, SetupLink

    if new and district_id:
        fail("give a district's id or --new, not both.")
    names = {each.id: each.name for each in _run(data, lambda districts: districts.all())}
    if district_id and district_id not in names:
        fail("there is no such district. `polyhall district list` shows their ids.")
    if new or not names:
        made = SetupLink.new(Purpose.NEW if new else Purpose.FIRST)
        does = "make a district and its admin"
    elif district_id or len(names) == 1:
        made = SetupLink.new(Purpose.ADMIN, district_id or next(iter(names)))
        does = f"get an admin's badge for {names[made.district_id]}"
    else:
        fail("there are several districts. Give an id from `polyhall district list`, or --new.")
    address = made.address(settings_for(data))
    if as_json:
        typer.echo(json.dumps({"district_id": made.district_id, "url": address}))
    else:
        typer.echo(f"To {does}, open this link. It works once, within {DAYS_TO_USE} days:")
        typer.echo(f"  {address}")


@_group.command()
def key(district_id: _DistrictId, data: DataOption = None, as_json: _Json = False) -> None:
    """Make another admin key, for a district that has lost its own."""
    token = _run(data, lambda districts: _admin_key(districts, district_id))
    _show_key(district_id, token, as_json)


@_group.command("list")
def list_districts(data: DataOption = None) -> None:
    """Show each district's id, quota and name."""
    for district in _run(data, lambda districts: districts.all()):
        typer.echo(f"{district.id}  {district.requests_per_second:>6}/s  {district.name}")


@_group.command()
def quota(
    district_id: _DistrictId,
    requests_per_second: Annotated[int, typer.Argument(min=1, max=1_000_000)],
    data: DataOption = None,
) -> None:
    """Set how many requests a second a district's keys and people may send together."""
    district = _run(data, lambda districts: districts.set_quota(district_id, requests_per_second))
    typer.echo(f"{district.name} may send {district.requests_per_second} requests a second.")


@_group.command()
def delete(
    district_id: _DistrictId,
    data: DataOption = None,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
) -> None:
    """Delete a district, with all its people, games and decks. It cannot be undone."""
    from polyhall.infra.redis.rewriting import REWRITE_REFUSED

    if not yes:
        typer.confirm(f"Delete everything of {district_id}, for good?", abort=True)
    if not _run(data, lambda districts: districts.delete(district_id)):
        warn(REWRITE_REFUSED)
    typer.echo(f"{district_id} is deleted.")


async def _admin_key(districts: "DistrictServicer", district_id: str) -> str:
    from polyhall_proto.v1.district_pb2 import ApiKeyRequest
    from polyhall_proto.v1.request_pb2 import SCOPE_ADMIN, Principal

    operator = Principal(district_id=district_id)
    request = ApiKeyRequest(name="Made by the operator", scopes=[SCOPE_ADMIN], principal=operator)
    return (await districts.create_key(request)).token


def _show_key(district_id: str, token: str, as_json: bool) -> None:
    if as_json:
        typer.echo(json.dumps({"district_id": district_id, "token": token}))
    else:
        typer.echo(f"District   {district_id}\nAdmin key  {token}\nThe key is not shown again.")


def _run(data: Path | None, act: Callable[["DistrictServicer"], Awaitable[T]]) -> T:
    from polyhall.features import FEATURES
    from polyhall.play.context import Context
    from polyhall.school.districts.servicer import DistrictServicer
    from polyhall_proto.problems import Problem

    settings = settings_for(data)
    if "hosted" in settings.model_fields_set and not settings.hosted:
        fail("this Polyhall is open, and has no districts. Start it with `polyhall up --hosted`.")

    async def run() -> T:
        async with Context(settings, FEATURES) as context:
            return await act(DistrictServicer(context))

    try:
        return asyncio.run(run())
    except (Problem, OSError) as error:
        fail(str(error))
