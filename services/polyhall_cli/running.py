"""Finds the system that an operator's command acts on."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NoReturn

import typer

if TYPE_CHECKING:
    from polyhall.infra.settings import Settings

DataOption = Annotated[
    Path | None,
    typer.Option(
        help="The folder of a running `polyhall up`. "
        "Without it, POLYHALL_REDIS_URL, _SECRET and _DATA_DIR, or else the default folder."
    ),
]


def settings_for(data: Path | None) -> "Settings":
    from polyhall.infra.folder_marks import unfinished_restore
    from polyhall.infra.startup import read_settings
    from polyhall_cli.local.data_folder import shared_folder

    settings = read_settings()
    if data is None and "redis_url" in settings.model_fields_set:
        if not settings.secret.get_secret_value():
            fail("POLYHALL_SECRET is not set. It must be the one that the services have.")
        if "data_dir" not in settings.model_fields_set or not settings.data_dir.is_dir():
            fail("POLYHALL_DATA_DIR must name the folder that the parts share.")
        if unfinished := unfinished_restore(settings.data_dir):
            fail(unfinished)
        return settings.model_copy(update={"data_dir": shared_folder(settings.data_dir)})
    folder = data or settings.data_dir
    return running_settings(folder) or fail(
        f"no Polyhall is running in {folder}. Start one, or name its folder with --data."
    )


def running_settings(folder: Path) -> "Settings | None":
    try:
        return settings_in(json.loads((folder / "parts.json").read_text())["environment"])
    except OSError:
        return None


def settings_in(environment: Mapping[str, Any]) -> "Settings":
    from polyhall.infra.settings import Settings

    given = environment.items()
    return Settings(**{name.removeprefix("POLYHALL_").lower(): value for name, value in given})


def warn(*warnings: str) -> None:
    for warning in warnings:
        typer.echo(f"Warning: {warning}", err=True)


def fail(why: str, status: int = 1) -> NoReturn:
    typer.echo(f"Error: {why}", err=True)
    raise typer.Exit(status)
