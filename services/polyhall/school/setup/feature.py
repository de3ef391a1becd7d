from polyhall.play.feature import Feature, impersonal
from polyhall.school.setup.store import USED_LINKS, founded_key

SETUP = Feature(
    folder=__package__,
    stores=[
        impersonal(USED_LINKS, expire="With the district."),
        impersonal(founded_key("*"), expire="A day after its link does."),
    ],
    servicers=["servicer:SetupServicer"],
)
