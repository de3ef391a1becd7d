"""What every part does first."""

import asyncio
import gc
import signal
import sys

import structlog
from pydantic import ValidationError

from polyhall.infra.folder_marks import mark_hosted, why_not_start
from polyhall.infra.logging import configure_logs
from polyhall.infra.redis.address import RedisAddress
from polyhall.infra.settings import Settings

_SHORTEST_SECRET = 32


def read_settings() -> Settings:
    """Exits, naming the setting, if one is wrong."""
    try:
        return Settings()
    except ValidationError as error:
        first = error.errors()[0]
        why = first["msg"].removeprefix("Value error, ")
        sys.exit(f"POLYHALL_{str(first['loc'][0]).upper()}: {why}.")


def start_part(part: str) -> Settings:
    """Reads the settings and sets up the logs, or exits with the reason why it cannot."""
    settings = read_settings()
    secret = settings.secret.get_secret_value()
    sample = "change" in secret.lower() or len(set(secret)) < 8
    if sample or len(secret) < _SHORTEST_SECRET:
        sys.exit(
            f"POLYHALL_SECRET is missing, a sample, or under {_SHORTEST_SECRET} characters. "
            "Make one with `openssl rand -hex 32`, and give it to every part."
        )
    try:
        for url in (settings.redis_url, settings.broker):
            RedisAddress.parse(url)
    except ValueError as error:
        sys.exit(f"A Redis URL cannot be used: {error}")
    configure_logs(part, settings.log_level)
    _enter_folder(settings)
    # What is imported lives for good, so it need never be scanned again.
    gc.freeze()
    return settings


def _enter_folder(settings: Settings) -> None:
    folder, hosted = settings.data_dir, settings.hosted
    if refusal := why_not_start(folder, hosted=hosted, allow_open=settings.allow_open):
        sys.exit(refusal)
    try:
        if hosted:
            mark_hosted(folder)
    except OSError as error:
        # Not every part needs to write there, and any one's mark will do.
        structlog.get_logger().warning("The folder cannot be marked as hosted", cause=str(error))


def stop_signal() -> asyncio.Event:
    stopping = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, stopping.set)
    return stopping
