"""Keep credentials out of every report."""

import re
from functools import cache

from forwardtest.sources.data import load_data

MASK = "[secret]"


@cache
def _patterns() -> list[re.Pattern[str]]:
    return [re.compile(pattern) for pattern in load_data("rules/secrets.yaml").values()]


def mask_secrets(text: str) -> str:
    for pattern in _patterns():
        text = pattern.sub(lambda found: (found.groupdict().get("kept") or "") + MASK, text)
    return text
