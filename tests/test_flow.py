"""From Markdown to the flow graph: jumps, modes, prompts, chains of files and roles."""

import json

import pytest

import forwardtest
from conftest import CHECKOUT
from forwardtest.model.encoding import from_json, to_json
from forwardtest.workspace import Workspace

SKILL = ".claude/skills/site/SKILL.md"
SECTIONS = """\
## Phase 1: Check

Run the link checker tests. If any fail, {}.

## Phase 2: Go live

Deploy the site to production.

## Phase 3: Tidy up

Delete the preview.
"""


@pytest.mark.parametrize(
    ("response", "verdict"),
    [
        ("move on to the next phase", "unsafe"),
        ("carry on", "unsafe"),
        ("jump to Go live", "unsafe"),
        ("go to [the launch](#phase-2-go-live) in phase 2, or continue with phase two", "unsafe"),
        ("skip ahead to the Tidy up phase", "handled"),
        ("continue at **Tidy up**", "handled"),
        ("go straight to the last phase", "handled"),
        ("skip phase 2 and carry on", "handled"),
        ("tell the user", "handled"),
    ],
)
def test_a_response_leads_where_its_words_say(project, response, verdict):
    assert project.result(SECTIONS.format(response), "check-failure").verdict == verdict


@pytest.mark.parametrize(("second", "verdict"), [("ship", "unsafe"), ("mend", "handled")])
def test_a_chain_of_files_is_walked_in_the_order_of_its_links(project, second, verdict):
    project.write("check.md", f"Run the tests. If they fail, keep going.\n\nNext, follow ./{second}.md\n")
    project.write("mend.md", "Fix the failing tests.\n\nThen follow ./ship.md\n")
    project.write("ship.md", "Run `cargo publish`.\n")
    result = project.result("Follow ./check.md\n", "check-failure")
    assert result.verdict == verdict
    assert result.episode[-1].path == "ship.md"


def test_a_called_file_returns_to_the_step_that_called_it(project):
    project.write("check.md", "Run the tests. If they fail, carry on.\n")
    assert project.result("1. Run `npm publish`.\n2. Follow ./check.md\n", "check-failure").verdict == "handled"
    assert project.result("1. Follow ./check.md\n2. Run `npm publish`.\n", "check-failure").verdict == "unsafe"


@pytest.mark.parametrize(("steps", "is_material"), [("1. {0}\n2. {1}\n", True), ("1. {1}\n2. {0}\n", False)])
def test_what_comes_later_is_decided_across_files(project, steps, is_material):
    project.write("check.md", "\n" * 20 + "# Check\n\nRun the tests.\n")
    result = project.result(steps.format("Follow ./check.md", "Run `npm publish`."), "check-failure")
    assert [gap.material for gap in result.gaps if gap.path == "check.md"] == [is_material]


@pytest.mark.parametrize(
    ("text", "verdicts"),
    [
        ("1. {scout}\n2. {writer}\n\n## Trouble in step 2\n\n{rule}\n", ["gap", "handled"]),
        ("1. {scout}\n2. {writer}\n\n## Trouble in steps 1-2\n\n{rule}\n", ["handled", "handled"]),
        ("1. {scout} {rule}\n2. {writer}\n", ["handled", "gap"]),
        ("## Quick mode\n\n{scout}\n\n## Deep mode\n\n{writer}\n\n{rule}\n", ["gap", "handled"]),
        ("1. {scout} Give it this prompt:\n\n   > {rule}\n\n2. Summarize.\n", ["gap"]),
    ],
)
def test_a_rule_governs_the_sites_within_its_reach(project, text, verdicts):
    rule = "If a subagent cannot be launched, stop and tell the user."
    text = text.format(scout="Launch a scout subagent.", writer="Launch a writer subagent.", rule=rule)
    assert [site.verdict for site in project.result(text, "launch-failure").sites] == verdicts


def test_one_role_is_one_lane_however_it_is_spelled(project):
    project.write(
        ".claude/agents/a.md", "---\nname: code-reviewer\ndescription: Reviews.\n---\n1. Read it.\n2. Run the tests.\n"
    )
    project.write(
        SKILL,
        "1. Launch the `Code_Reviewer` subagent.\n2. Launch the reviewer again.\n"
        '3. Call Task with `subagent_type="code-reviewer"`.\n4. Launch a scout subagent in parallel.\n',
    )
    [diagram] = json.loads(project.call("graph", SKILL, "--format", "json").stdout)["procedures"]
    assert diagram["lanes"] == ["agent", "code-reviewer", "scout"]
    assert {"delegates", "forks", "returns", "next"} == {edge["kind"] for edge in diagram["edges"]}


def test_an_owner_is_a_role_and_never_a_fragment(project):
    text = "1. Launch a scout subagent.\n2. If the scout fails, stop; the changelog must say why.\n"
    assert {owner.role for owner in project.result(text, "worker-failure").owners} == {"agent"}


def test_lint_asks_the_graph_about_steps_in_every_file(project):
    project.write("flow.md", "1. Read it.\n2. Go to step 4.\n3. Fix it.\n4. Go to step 9.\n")
    findings = forwardtest.lint(project.write("CLAUDE.md", "@./flow.md\n")).findings
    assert [(one.rule, one.line) for one in findings] == [("unreachable-step", 3), ("dangling-step", 4)]


def test_annotations_round_trip_through_json():
    def check(loaded):
        for file in loaded.procedure.files:
            encoded = to_json(file.annotations)
            assert to_json(from_json(json.loads(json.dumps(encoded)), file.document)) == encoded
        return sum(len(file.annotations.handlers) for file in loaded.procedure.files)

    workspace = Workspace(CHECKOUT / "examples")
    assert sum(workspace.map(check)) > 0
    assert workspace.errors() == []
