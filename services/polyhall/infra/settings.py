"""What a part reads from its environment. Each name there starts with `POLYHALL_`."""

import re
from ipaddress import ip_network
from pathlib import Path
from typing import Annotated, Literal

from pydantic import (
    AfterValidator,
    BeforeValidator,
    DirectoryPath,
    Field,
    NonNegativeInt,
    PositiveInt,
    SecretStr,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

_HOST = r"[\w.-]+"
_IPV6 = r"[0-9a-f]*:[0-9a-f]*:[0-9a-f:.]*"
_ORIGIN = rf"[a-z][a-z0-9+.-]*://({_HOST}|\[{_IPV6}\])(:[0-9]+)?"


def _split(value: object) -> object:
    if isinstance(value, str):
        return [item.strip() for item in value.split(",") if item.strip()]
    return value


def _bad_item(item: str, wanted: str) -> ValueError:
    return ValueError(f"`{item}` is not {wanted}. Put commas between several, and no brackets")


def _host(item: str) -> str:
    if not re.fullmatch(f"{_HOST}|{_IPV6}", host := item.lower()):
        raise _bad_item(item, "a host with no scheme or port, such as id.school.internal")
    return host


def _origin(item: str) -> str:
    """A browser sends its origin in lower case, and with no slash at the end."""
    if not re.fullmatch(rf"\*|{_ORIGIN}", origin := item.rstrip("/").lower()):
        raise _bad_item(item, "an origin, such as https://games.example")
    return origin


def _network(item: str) -> str:
    try:
        if item != "*":
            ip_network(item)
    except ValueError:
        raise _bad_item(item, "an address or a network, such as 10.0.0.0/8") from None
    return item


def _postgresql(url: SecretStr) -> SecretStr:
    """The driver would take part of a password for a host or a port, and quote it in its error."""
    login, host = r"([^@/:]*(:[^@]*)?@)?", r"(\[[\w:.%]+\]|[^@/:?\s]*)(:[0-9]{1,5})?"
    shape = rf"|postgres(ql)?(\+\w+)?://(?=.){login}{host}(/[^@?\s]*)?(\?[^@]*)?"
    if not re.fullmatch(shape, url.get_secret_value()):
        raise ValueError(
            "it must look like postgresql://user:password@host:5432/database, "
            "with %40 for any other @"
        )
    return url


_COMMAS = BeforeValidator(_split)
_Hosts = Annotated[list[Annotated[str, AfterValidator(_host)]], NoDecode, _COMMAS]
_Origins = Annotated[list[Annotated[str, AfterValidator(_origin)]], NoDecode, _COMMAS]
_Networks = Annotated[list[Annotated[str, AfterValidator(_network)]], NoDecode, _COMMAS]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="POLYHALL_", frozen=True)

    redis_url: str = "redis://127.0.0.1:6379"
    broker_url: str = ""
    """Celery's Redis, if it is not the log's. Celery cannot use Redis Cluster."""
    secret: SecretStr = SecretStr("")
    """Signs tokens. Changing it ends every token's life."""

    hosted: bool = False
    """Serves districts: everything but playing a seat needs an account."""
    allow_open: bool = False
    """Lets a data folder that a hosted server has used start without `hosted`."""
    open_to_network: bool = False
    """Lets a gateway that is not hosted, and so asks for no account, listen beyond loopback."""
    public_url: str = "http://127.0.0.1:8080"
    """Where people reach the gateway: for sign-in redirects and printed badges."""
    private_issuer_hosts: _Hosts = []
    """Sign-in providers that may be on a private network, or on plain HTTP."""
    cors_origins: _Origins = []
    """The web origins whose pages may call the API, or "*"."""
    private_webhooks: bool = False
    """Lets webhooks go to private addresses."""
    data_dir: Path = Path(".polyhall")
    """Files that the parts share, such as the archive."""

    database_url: Annotated[SecretStr, AfterValidator(_postgresql)] = SecretStr("")
    """The PostgreSQL database that holds history. Without it, each district process has its own."""
    history_dir: Path | None = None
    """Where that private copy lies: never on a shared disk. By default, among temporary files."""

    erased_list: Path | None = None
    """Where the ids of erased people are noted, if not in the data folder."""
    archive_after_seconds: float = 24 * 60 * 60
    """How long a game that has ended stays in Redis's memory."""
    abandon_after_seconds: Annotated[float, Field(ge=1, allow_inf_nan=False)] = 90 * 24 * 60 * 60
    """How long the server runs, with no change to a game or a lesson, before it ends that."""

    visitor_practices_an_hour: NonNegativeInt = 600
    """Sessions of practice that people with no account may start on a hosted server, in all."""

    listen: str = "127.0.0.1:8080"
    """Where this part listens."""
    deck_address: str = "127.0.0.1:50051"
    geometry_address: str = "127.0.0.1:50052"
    shapes_address: str = "127.0.0.1:50053"
    district_address: str = "127.0.0.1:50054"

    grpc_tls_dir: DirectoryPath | None = None
    """Holds ca.crt, tls.crt and tls.key, and turns on mutual TLS between the parts."""

    trusted_proxies: _Networks = ["127.0.0.1"]
    """The addresses or networks whose X-Forwarded-For is believed."""
    gateway_capacity: int = 512
    """Requests that one gateway works on at once. It answers any more with 503."""
    metrics_token: SecretStr = SecretStr("")
    """Asked for at /metrics if it is set, and always when hosted."""
    turn_processes: PositiveInt = 2
    """How many experts one worker thinks for at once."""
    job_processes: PositiveInt = 1
    """How many background jobs one worker runs at once."""
    log_level: Literal["debug", "info", "warning", "error"] = "warning"
    """`info` logs every request and command."""

    @property
    def broker(self) -> str:
        return self.broker_url or self.redis_url
