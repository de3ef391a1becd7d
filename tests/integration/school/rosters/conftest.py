import pytest

from polyhall.school.districts.servicer import DistrictServicer
from tests.support.office import Office


@pytest.fixture
async def office(context):
    return Office(context, (await DistrictServicer(context).create("Hexagon Hill")).id)
