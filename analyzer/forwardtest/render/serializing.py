"""Every JSON report has one layout."""

import json


def as_json(content: object) -> str:
    """Dataclasses are written as their fields, without the copy that `asdict` would make first."""
    return json.dumps(content, indent=1, default=vars) + "\n"
