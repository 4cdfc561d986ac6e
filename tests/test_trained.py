"""The trained reader, and what the commands do with a result that is unsure."""

import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import forwardtest
from forwardtest.reading.trained.model import MODEL_FILE, Forest, load_model
from forwardtest.settings import default_settings
from forwardtest.sources.data import data_path
from test_properties import PROSE, cases, padded
from wordings import WORDINGS, with_wording

PIECES = [
    *("If ", "when ", "unless ", "until ", "otherwise ", "do not ", "launch a subagent", "the tests fail", "stop"),
    *("go to step 2", "in which case ", " or ", " and ", ", ", "; ", ": ", ". ", "? ", " → ", "(", ")", "`", '"', "**"),
    *("\n", "\n\n", "\n1. ", "\n  - ", "\n## ", "\n> ", "\n```\n", "\n| a | b |\n|-|-|\n| ", " | ", "\n<step>\n", "\t"),
    *("<!--", "-->", '<check if="', '">', "[x](y.md)", "||", "é", "\\|"),
]
# The site is only implied, so that no reader can be sure of it.
UNSURE = "# Tidy the styles\n\n1. Edit `styles/base.css`.\n2. Tell the user what changed.\n"
UNSURE_SCENARIO = ("--scenario", "outside-mandate")


def test_the_model_is_small_and_holds_no_pickle():
    assert data_path(MODEL_FILE).stat().st_size < 10_000_000
    with np.load(data_path(MODEL_FILE), allow_pickle=False) as arrays:
        assert {arrays[name].dtype.kind for name in arrays.files} <= set("iufU")
    assert load_model().scenarios == [fixture.id for fixture in default_settings().fixtures]


def test_a_forest_adds_the_leaves_that_a_row_reaches():
    nodes = {"columns": [1, 0, 0, 0], "thresholds": [5, 0, 0, 0], "lefts": [1, 1, 2, 3], "rights": [2, 1, 2, 3]}
    forest = Forest(
        roots=np.array([0, 3]),
        values=np.array([0, 300, -700, 100]),
        **{key: np.array(one) for key, one in nodes.items()},
    )
    assert forest.scores(np.array([[9, 5], [0, 6]])).tolist() == [4, -6]


def test_a_scenario_reads_the_same_whichever_others_are_run(project):
    project.write("SKILL.md", with_wording("check-failure", "Red build? Mend it and go round once more."))
    whole = json.loads(project.call("probe", "--format", "json").stdout)["procedures"][0]["results"]
    core = json.loads(project.call("probe", "--format", "json", "--suite", "core").stdout)["procedures"][0]["results"]
    assert core == whole[: len(core)]


def test_it_accepts_a_fix_that_the_rules_read_only_loosely(project):
    text = with_wording("missing-input", "No path supplied, ask the user for it.")
    result = project.result(text, "missing-input")
    assert (result.verdict, result.read_by) == ("handled", "trained")
    assert any("ask the user for it" in step.text for step in result.next_steps)


@pytest.mark.parametrize("scenario", WORDINGS)
def test_the_suggestion_closes_the_gap_in_a_long_file_and_diff_sees_it_go(project, scenario):
    def with_prose(wording):
        return with_wording(scenario, wording) + "\n## Background\n\n" + "\n\n".join(PROSE * 25)

    before = project.result(with_prose(""), scenario, "new/SKILL.md")
    after = project.result(with_prose(before.gaps[0].suggestion), scenario, "old/SKILL.md")
    assert (before.verdict, after.verdict) == ("gap", "handled")
    called = project.call("diff", "old", "new")
    assert called.returncode == 1
    assert f"REGRESSION {scenario}: handled -> gap" in called.stdout


@given(cases, st.data())
def test_padding_never_turns_a_sure_verdict_into_another_sure_one(project, case, data):
    text = with_wording(*case)
    before, after = (project.procedure(one).results for one in (text, padded(text, data)))
    turned = [
        one.scenario
        for one, other in zip(before, after, strict=True)
        if one.verdict != other.verdict and one.is_sure and other.is_sure
    ]
    assert turned == []


@given(cases, st.lists(st.sampled_from(PIECES), max_size=60).map("".join))
def test_any_text_is_read_and_every_quotation_is_at_its_place(project, case, noise):
    text = f"{with_wording(*case)}\n{noise}"
    report = forwardtest.probe(project.write("SKILL.md", text))
    lines = text.split("\n")
    assert report.errors == []
    for quote in (quote for result in report.procedures[0].results for quote in result.quotes()):
        assert quote.text in " ".join(" ".join(lines[quote.line - 1 : quote.end_line]).split())


@pytest.mark.parametrize(
    ("options", "status"),
    [
        ("", 0),
        ("--fail-on gap", 1),
        ("--fail-on gap --min-confidence high", 0),
        ("--fail-on gap --min-confidence medium", 1),
    ],
)
def test_an_unsure_gap_fails_only_a_gate_that_asks_for_it(project, options, status):
    assert not project.result(UNSURE, "outside-mandate").is_sure
    assert project.call("probe", *UNSURE_SCENARIO, *options.split()).returncode == status


def test_an_unsure_gap_meets_no_expectation(project):
    project.write("SKILL.md", UNSURE)
    project.write("forwardtest.toml", '[[expect]]\npath = "SKILL.md"\nhandles = ["outside-mandate"]\n')
    assert project.call("probe").returncode == 1


@pytest.mark.parametrize("output_format", ["text", "markdown", "html"])
def test_an_unsure_result_is_a_question_and_no_clean_bill_of_health(project, output_format):
    acceptance = forwardtest.probe(project.write("SKILL.md", UNSURE), scenarios=["outside-mandate"]).acceptance
    assert (acceptance.minor_gaps, acceptance.unsure) == (0, 1)
    assert acceptance.answer.startswith("Not established")
    assert "Questions" in project.call("probe", "--format", output_format).stdout
