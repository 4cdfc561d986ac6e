"""Diagrams as Mermaid, DOT, SVG and JSON."""

from forwardtest.audit.diagram import Diagram
from forwardtest.render.layout import lay_out
from forwardtest.render.serializing import as_json
from forwardtest.render.templates import fill
from forwardtest.report.completeness import Unresolved

SCHEMA_VERSION = 1


def render_diagrams(
    diagrams: list[Diagram], output_format: str, is_complete: bool, unresolved: list[Unresolved]
) -> str:
    if output_format == "json":
        return as_json(
            {"schema": SCHEMA_VERSION, "complete": is_complete, "unresolved": unresolved, "procedures": diagrams}
        )
    if output_format == "svg":
        return fill("graph.svg.j2", layouts=list(map(lay_out, diagrams)))
    return fill(f"graph.{output_format}.j2", diagrams=diagrams)
