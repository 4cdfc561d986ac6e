"""Where a diagram's boxes and lines go. Lanes and rows make a grid, so no layout program is needed."""

import textwrap
from dataclasses import dataclass
from itertools import groupby, pairwise

from forwardtest.audit.diagram import HANDLER_LANE, Diagram, Edge, Node

_MARGIN, _GUTTER, _GAP, _LINE, _PADDING, _TOP = 56, 44, 14, 16, 9, 44
_WIDTHS = {"step": 230, "worker": 190, "handler": 330}
_CHARACTER = 6.7  # the width of one, at the font's size
_MOST_WORKER_LANES, _MOST_LINES = 2, 3


@dataclass(frozen=True)
class Box:
    """A node, placed."""

    node: Node
    x: int
    y: int
    width: int
    height: int
    caption: str
    lines: list[str]


@dataclass(frozen=True)
class Connector:
    """An edge, as an SVG path."""

    edge: Edge
    path: str
    scenarios: list[str]


@dataclass(frozen=True)
class Layout:
    """A diagram, ready to draw."""

    diagram: Diagram
    width: int
    height: int
    lanes: list[tuple[str, int, int]]  # title, x and width
    boxes: list[Box]
    connectors: list[Connector]


def lay_out(diagram: Diagram) -> Layout:
    workers = list(dict.fromkeys(node.lane for node in diagram.nodes if node.kind == "worker"))

    def lane_of(node: Node) -> tuple[str, str]:
        # Many lanes would leave each too narrow to read.
        return node.kind, "workers" if node.kind == "worker" and len(workers) > _MOST_WORKER_LANES else node.lane

    lefts, x = {}, _MARGIN
    for kind, title in sorted(
        dict.fromkeys(map(lane_of, diagram.nodes)), key=lambda lane: list(_WIDTHS).index(lane[0])
    ):
        lefts[kind, title] = x
        x += _WIDTHS[kind] + _GUTTER
    boxes, top = {}, _TOP
    for _, row in groupby(sorted(diagram.nodes, key=lambda node: node.row), key=lambda node: node.row):
        # Handlers start below the workers, so that the lines to them pass under those boxes.
        bottoms = dict.fromkeys(_WIDTHS, top)
        for node in sorted(row, key=lambda node: list(_WIDTHS).index(node.kind)):
            y = max(bottoms["handler"], bottoms["worker"]) if node.lane == HANDLER_LANE else bottoms[node.kind]
            box = boxes[node.id] = _box(node, lefts[lane_of(node)], y)
            bottoms[node.kind] = box.y + box.height + _GAP // 2
        top = max(bottoms.values()) + _GAP
    lanes = [(title, left, _WIDTHS[kind]) for (kind, title), left in lefts.items()]
    in_columns = sorted(boxes.values(), key=lambda box: (box.x, box.y))
    stacked = {(upper.node.id, lower.node.id) for upper, lower in pairwise(in_columns) if upper.x == lower.x}
    connectors = [
        _connector(edge, boxes[edge.source], boxes[edge.target], (edge.source, edge.target) in stacked)
        for edge in diagram.edges
    ]
    return Layout(diagram, x - _GUTTER + _GAP, top, lanes, list(boxes.values()), connectors)


def _box(node: Node, x: int, y: int) -> Box:
    width = _WIDTHS[node.kind]
    columns = int((width - 2 * _PADDING) / _CHARACTER)
    lines = textwrap.wrap(
        node.label.replace("`", "").replace("**", ""), columns, max_lines=_MOST_LINES, placeholder="…"
    )
    parts = {"step": node.tags, "worker": [node.lane, *node.tags], "handler": [*node.tags, *node.scenarios]}[node.kind]
    caption = textwrap.shorten(" · ".join(parts), columns + 6, placeholder=" …")
    return Box(node, x, y, width, 2 * _PADDING + _LINE * (len(lines) + bool(caption)), caption, lines)


def _connector(edge: Edge, source: Box, target: Box, is_directly_below: bool) -> Connector:
    middle, arrival = source.y + source.height // 2, target.y + target.height // 2
    if is_directly_below:
        path = f"M{source.x + source.width // 2} {source.y + source.height}V{target.y}"
    elif source.x == target.x:
        room = _MARGIN if source.x == _MARGIN else _GUTTER // 2 + 8
        reach = source.x - min(room - 8, 14 + 6 * abs(source.node.row - target.node.row))
        path = f"M{source.x} {middle + 6}H{reach}V{arrival - 6}H{target.x}"
    elif target.x < source.x:
        edge_of_target = target.x + target.width
        path = f"M{source.x} {middle + 8}H{edge_of_target + _GUTTER // 2 + 6}V{arrival + 8}H{edge_of_target}"
    else:
        turn = source.x + source.width + (_GUTTER // 2 if edge.kind == "fault" else _GUTTER // 4)
        path = f"M{source.x + source.width} {middle}H{turn}V{arrival}H{target.x}"
    shared = [scenario for scenario in target.node.scenarios if scenario in source.node.scenarios]
    return Connector(edge, path, shared if edge.kind == "fault" else [])
