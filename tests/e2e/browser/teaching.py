"""What the tests of the teacher's pages share."""

from tests.support.api import ok


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def badge_link(district, member):
    """The address on a new badge. `member` stays signed in, with a session from that badge."""
    code = ok(district.admin.post(f"/v1/people/{member.id}/badge"), 201)["code"]
    member.token = ok(district.system.api.post("/v1/sessions", json={"badge": code}), 201)["token"]
    member.headers["Authorization"] = f"Bearer {member.token}"
    return f"#badge={code}"


def choose_list(page, content, name="list.csv"):
    buffer = content.encode() if isinstance(content, str) else content
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": buffer}
    page.locator(".roster-drop input").set_input_files(file)
