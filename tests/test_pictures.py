"""graph's formats, and that users' text stays text in them."""

import json
import shutil
import subprocess
from xml.etree import ElementTree

import pytest

PROCEDURE = """\
1. Launch a reviewer subagent to read the patch.
2. Run `pytest`. If the tests fail, go back to step 1, at most twice.
3. Run `gh pr create`.
"""
MARKUP = '`<img src=x>` "] --> z | \\N & \x1b[31m'
FOLDER = 'a<b>"|\n\x1b[31m'


@pytest.fixture
def marked_up(project):
    project.write(f"new/{FOLDER}/SKILL.md", f"1. Read {MARKUP} now.\n2. Run `pytest`.\n")
    project.write(f"old/{FOLDER}/SKILL.md", "1. Read it.\n2. Run `pytest`.\n")
    return project


def test_the_graph_has_lanes_gates_loops_and_handlers(project):
    project.write("SKILL.md", PROCEDURE)
    [diagram] = json.loads(project.run("graph", "--format", "json").stdout)["procedures"]
    steps = [node for node in diagram["nodes"] if node["kind"] == "step"]
    assert [node["line"] for node in steps] == [1, 2, 3]
    assert "gate" in steps[1]["tags"]
    assert {node["lane"] for node in diagram["nodes"]} == {"agent", "reviewer", "on a fault"}
    edges = {(edge["source"], edge["target"]): edge["kind"] for edge in diagram["edges"]}
    assert edges[steps[1]["id"], steps[0]["id"]] == "loop"


def svg_text(svg):
    return " ".join(" ".join(ElementTree.fromstring(svg).itertext()).split())


def test_svg_keeps_markup_as_text(marked_up):
    assert "<img src=x>" in svg_text(marked_up.run("graph", "new", "--format", "svg").stdout)


@pytest.mark.skipif(not shutil.which("dot"), reason="needs Graphviz")
def test_graphviz_shows_markup_as_text(marked_up):
    source = marked_up.run("graph", "new", "--format", "dot").stdout
    drawn = subprocess.run(["dot", "-Tsvg"], input=source, capture_output=True, encoding="utf-8", check=True).stdout
    assert '<img src=x> "] --> z | \\N &' in svg_text(drawn)


def test_a_mermaid_label_cannot_end_early(marked_up):
    [line] = [line for line in marked_up.run("graph", "new").stdout.splitlines() if "img" in line]
    _, label, _ = line.split('"')
    assert not set(label) & set("<>|`")


@pytest.mark.parametrize(
    "command",
    [
        "graph new",
        "graph new --format dot",
        "graph new --format svg",
        "probe new --format html",
        "hash new",
        "diff old new",
        "diff old new --format markdown",
    ],
)
def test_no_format_passes_on_an_escape_or_a_newline_in_a_name(marked_up, command):
    run = marked_up.run(*command.split())
    assert run.returncode == 0
    assert "31m" in run.stdout
    assert "\x1b" not in run.stdout
    assert "|\n" not in run.stdout.replace(" |\n", "").replace("-|\n", "")
