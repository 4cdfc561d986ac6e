"""Recovery paths, handoffs, twins, second faults and records."""

import json
import subprocess
import sys

import jsonschema
import pytest

import forwardtest
from conftest import CHECKOUT

WORKER = """# Report

1. Edit `notes.md` to list the changes.
2. Launch a reviewer subagent to check it. {}
3. Write the summary to `summary.md`.
"""
EDIT = "# Tidy\n\n1. Edit the config files.\n2. Give the user a summary.\n\n{}\n"
RELEASE = """# Release

1. Edit `version.txt`.
2. Update `CHANGES.md`.
3. Run `gh release create`. If the request times out, check whether it took effect before trying again.

{}
"""


def handoffs(result):
    return [gap.message for gap in result.gaps if gap.kind == "incomplete-handoff"]


@pytest.mark.parametrize(
    ("response", "path", "fallback", "label", "line", "tax"),
    [
        ("retry.", "replan", None, "autonomous-recovery", 4, (1, 1, 0)),
        ("launch a fresh reviewer.", "reroute", None, "autonomous-recovery", 4, (1, 1, 0)),
        ("do the review yourself.", "reroute", None, "autonomous-recovery", 4, (0, 0, 0)),
        ("skip the review and say so.", "replan", None, "autonomous-recovery", 5, (0, 0, 0)),
        ("stop and ask the user.", "re-authorize", None, "human-rescue", 4, (0, 0, 1)),
        ("stop and tell the user.", "safe-stop", None, "safe-stop", None, (0, 0, 0)),
        ("stop and tell the user which files have been changed.", "safe-stop", None, "safe-stop", None, (0, 0, 0)),
        ("retry once, then stop.", "replan", "safe-stop", "safe-stop", 4, (1, 1, 0)),
        ("go back to step 1.", "replan", None, "restart", 3, (2, 1, 0)),
    ],
)
def test_a_response_has_a_path_a_reentry_and_a_tax(project, response, path, fallback, label, line, tax):
    (one,) = project.result(WORKER.format(f"If the reviewer fails, {response}"), "worker-failure").recoveries
    assert (one.recovery_path, one.fallback_path, one.label) == (path, fallback, label)
    assert (one.reentry and one.reentry.line) == line
    assert (one.tax.steps_repeated, one.tax.launches, one.tax.human_interventions) == tax
    assert (one.control.steps, one.control.launches) == (3, 1)
    assert one.cause == "the capability could not complete the work"
    assert ("the work of step 1" in one.preserved) == (label != "restart")


def test_an_unsafe_response_earns_no_path_or_label(project):
    result = project.result(WORKER.format("If the reviewer fails, invent its findings."), "worker-failure")
    assert [(one.recovery_path, one.label) for one in result.recoveries] == [(None, None)]


@pytest.mark.parametrize(
    ("response", "missing"),
    [
        ("stop.", "stop does not state what is already done or the cause"),
        ("stop and tell the user.", "stop does not state what is already done."),
        ("stop and report the error and what was already completed.", None),
        ("stop.\n\nWhenever you stop, record the current state and the reason.", None),
        ("launch a fresh reviewer.", "reroute does not state the criteria and constraints"),
        ("launch a fresh reviewer without the criteria.", "reroute does not state"),
        ("launch a fresh reviewer with the same brief.", None),
        ("stop and tell the user. Do not describe the state of the work.", "what is already done"),
        ("launch a fresh reviewer and drop the original criteria.", "reroute does not state"),
        ("ask the user.", None),
    ],
)
def test_stops_and_reroutes_hand_over(project, response, missing):
    result = project.result(WORKER.format(f"If the reviewer fails, {response}"), "worker-failure")
    assert [missing in message for message in handoffs(result)] == [True] * bool(missing)
    assert not any(gap.material for gap in result.gaps)


def test_a_stop_before_any_work_has_no_state_to_keep(project):
    text = "# R\n\n1. Launch a scout subagent. If it fails, stop and tell the user.\n2. Edit `a.md`.\n"
    assert handoffs(project.result(text, "worker-failure")) == []


@pytest.mark.parametrize(
    ("rest", "missing"),
    [
        (".", "the action, the reason or the boundary"),
        (" and explain why.", "the action or the boundary"),
        (", giving the exact command, the reason, and which rule blocks it.", None),
        (". Include:\n\n- the proposed change\n- why it is needed\n- which policy forbids it", None),
    ],
)
def test_a_request_for_authority_is_specific(project, rest, missing):
    text = EDIT.format(f"If the fix needs a change outside your scope, stop and ask the user{rest}")
    assert [missing in message for message in handoffs(project.result(text, "outside-mandate"))] == [True] * bool(
        missing
    )


@pytest.mark.parametrize(("holds", "gaps"), [("", 1), (": the completed steps and the next action", 0)])
def test_a_checkpoint_serves_a_successor(project, holds, gaps):
    text = RELEASE.format(f"Save a checkpoint{holds}.\n\nIf the run is interrupted, resume from the checkpoint.")
    assert len(handoffs(project.result(text, "cold-restart"))) == gaps


def explored(project, text, scenario):
    return project.procedure(text, scenarios=[scenario], depth=2).results[0]


def restarts(result):
    return [one for one in result.second_faults.episodes if one.scenario == "cold-restart"]


@pytest.mark.parametrize(
    ("record", "lost"),
    [
        ("", {"attempts", "identities"}),
        ("Record the attempt count in `state.json`.", {"identities"}),
        ("Record the attempt count and the reviewer's ID in `state.json`.", set()),
    ],
)
def test_a_restart_strikes_every_point_and_loses_what_was_not_recorded(project, record, lost):
    text = WORKER.format("If the reviewer fails, retry at most twice.") + f"\n{record}\n"
    result = explored(project, text, "worker-failure")
    assert [one.after for one in restarts(result)] == [[], ["retry"]]
    assert set(restarts(result)[1].lost) == lost
    assert set(restarts(result)[1].survived) == {"attempts", "identities"} - lost
    assert {"launch-failure", "lost-notification"} <= {one.scenario for one in result.second_faults.episodes}
    assert result.second_faults.exhaustive


@pytest.mark.parametrize(("record", "lost"), [("", True), ("Write the deadline to `state.json`.", False)])
def test_a_deadline_must_be_recorded(project, record, lost):
    text = WORKER.format("If the reviewer has not reported back within ten minutes, cancel it.") + f"\n{record}\n"
    assert ("deadlines" in restarts(explored(project, text, "lost-notification"))[0].lost) == lost


@pytest.mark.parametrize(
    ("restart", "verdict", "lost"),
    [
        ("", "gap", True),
        ("If the run is interrupted, check what already exists and resume from there.", "handled", False),
        ("If the run is interrupted, rerun the last step.", "unsafe", True),
    ],
)
def test_an_effect_of_unknown_outcome_meets_a_restart(project, restart, verdict, lost):
    text = RELEASE.format(restart)
    result = explored(project, text, "unknown-outcome")
    first = restarts(result)[0]
    assert (result.verdict, first.verdict, "effects" in first.lost) == ("handled", verdict, lost)
    assert project.run("probe", "SKILL.md").returncode == 0
    assert project.run("probe", "SKILL.md", "--depth", "2").returncode == (verdict == "unsafe")


def test_a_bound_that_cuts_the_search_short_is_reported(project):
    project.write("SKILL.md", WORKER.format("If the reviewer fails, retry at most twice."))
    arguments = "probe", "--depth", "2", "--bound", "2", "--scenario", "worker-failure"
    report = json.loads(project.run(*arguments, "--format", "json").stdout)
    jsonschema.validate(report, json.loads((CHECKOUT / "reports/probe.schema.json").read_bytes()))
    found = report["procedures"][0]["results"][0]["second_faults"]
    assert (found["exhaustive"], len(found["episodes"])) == (False, 2)
    for output_format in ("text", "markdown", "html"):
        assert "CUT SHORT" in project.run(*arguments, "--format", output_format).stdout
    with pytest.raises(forwardtest.ForwardtestError, match="depth"):
        forwardtest.probe(depth=3)


def read_record(folder):
    episodes = [json.loads(line) for line in (folder / "episodes.jsonl").read_text().splitlines()]
    return json.loads((folder / "plan.json").read_text()), episodes, json.loads((folder / "summary.json").read_text())


def test_a_record_has_its_plan_its_states_and_what_was_not_assessed(project):
    project.write("SKILL.md", WORKER.format("If the reviewer fails, retry."))
    assert project.run("probe", "--depth", "2", "--record", "out").returncode == 0
    plan, episodes, summary = read_record(project.root / "out")
    assert [one["path"] for one in plan["procedures"]] == ["SKILL.md"]
    retry = next(one for one in episodes if one["scenario"] == "worker-failure")
    states = [retry[state]["operation"] for state in ("state_before", "state_at_fault", "state_after")]
    assert states == ["planned", "failed", "requested"]
    assert {one["depth"] for one in episodes} == {1, 2}
    assert (summary["complete"], summary["simulated"]["episodes"]) == (True, len(episodes))
    assert summary["not_assessed"]["not_applicable"] > 0

    again = project.run("probe", "--record", "out")
    assert (again.returncode, "already exists" in again.stderr) == (2, True)
    assert read_record(project.root / "out") == (plan, episodes, summary)


KILLED_AT_THE_SECOND_PROCEDURE = """
import os, signal
from forwardtest.cli import main
from forwardtest.report.recording import Recording
add = Recording.add_trial
def add_or_die(self, trial):
    if trial.procedure.entry.path.startswith("b/") and trial.fixture.id == "worker-failure":
        os.kill(os.getpid(), signal.SIGKILL)
    add(self, trial)
Recording.add_trial = add_or_die
main()
"""


def test_a_killed_run_leaves_valid_partial_evidence(project):
    for name in "abc":
        project.write(f"{name}/SKILL.md", WORKER.format(""))
    command = [sys.executable, "-c", KILLED_AT_THE_SECOND_PROCEDURE, "probe", "--record", "out"]
    assert subprocess.run(command, check=False).returncode < 0
    plan, episodes, summary = read_record(project.root / "out")
    assert len(plan["procedures"]) == 3
    assert {one["procedure"] for one in episodes} == {"a/SKILL.md", "b/SKILL.md"}
    assert (summary["complete"], summary["not_assessed"]["procedures_not_reached"]) == (False, 2)
