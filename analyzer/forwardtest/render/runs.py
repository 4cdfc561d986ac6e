"""Reports on recorded runs."""

import json

from forwardtest.render.templates import fill
from forwardtest.runs.resumption import Resumption


def render_resumption(resumption: Resumption, output_format: str) -> str:
    if output_format == "json":
        return json.dumps(resumption.to_dict(), indent=1) + "\n"
    return fill("resume.txt.j2", resumption=resumption)
