"""What making a sample and opening one have in common."""

import json
from pathlib import Path

from tests.support.api import bearer

SAMPLES = Path(__file__).with_name("releases")
ENVIRONMENT = {
    "POLYHALL_PUBLIC_URL": "https://polyhall.example",
    "POLYHALL_PRIVATE_WEBHOOKS": "true",
    "POLYHALL_PRIVATE_ISSUER_HOSTS": "localhost",
    # A game that was in Redis stays there, however old the sample grows.
    "POLYHALL_ARCHIVE_AFTER_SECONDS": str(100 * 365 * 24 * 60 * 60),
}


def answer(api, path, token):
    """A GET's JSON or, for a log, that of each line."""
    response = api.get(path, headers=bearer(token) if token else {})
    assert response.status_code == 200, f"{path}: {response.text}"
    if path.endswith("/log"):
        return [json.loads(line) for line in response.text.splitlines()]
    return response.json()
