from polyhall.play.feature import Feature, impersonal
from polyhall.school.setup.store import RESTORED_AT, USED_LINKS, founded_key

SETUP = Feature(
    folder=__package__,
    stores=[
        impersonal(USED_LINKS, expire="With the district."),
        impersonal(founded_key("*"), RESTORED_AT, expire="A day after the links that it ends."),
    ],
    servicers=["servicer:SetupServicer"],
)
