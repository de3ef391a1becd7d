import pytest

from polyhall.settings import Settings
from polyhall.workers.context import Context


@pytest.fixture
async def context(system):
    environment = system.parts["environment"].items()
    context = Context(Settings(**{k.removeprefix("POLYHALL_").lower(): v for k, v in environment}))
    yield context
    await context.services.close()
    await context.store.close()
