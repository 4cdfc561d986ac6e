"""Diagrams as Mermaid, DOT, SVG and JSON."""

import json
from dataclasses import asdict

from forwardtest.audit.diagram import Diagram
from forwardtest.render.layout import lay_out
from forwardtest.render.templates import fill

SCHEMA_VERSION = 1


def render_diagrams(diagrams: list[Diagram], output_format: str) -> str:
    if output_format == "json":
        return json.dumps({"schema": SCHEMA_VERSION, "procedures": list(map(asdict, diagrams))}, indent=1) + "\n"
    if output_format == "svg":
        return fill("graph.svg.j2", layouts=list(map(lay_out, diagrams)))
    return fill(f"graph.{output_format}.j2", diagrams=diagrams)
