import pytest

import forwardtest
from wordings import WORDINGS, with_wording

CASES = [
    (scenario, wording, verdict)
    for scenario, entry in WORDINGS.items()
    for verdict in ("handled", "gap", "unsafe")
    for wording in entry.get(verdict, [])
]


@pytest.mark.parametrize(("scenario", "wording", "verdict"), CASES)
def test_a_wording_gives_its_verdict(project, scenario, wording, verdict):
    assert project.result(with_wording(scenario, wording), scenario).verdict == verdict


def test_a_procedure_with_nothing_to_strike_is_quiet_in_every_scenario(project):
    procedure = project.procedure("# Greet\n\n1. Say hello.\n2. Answer in the user's language.\n")
    assert {result.scenario: result.verdict for result in procedure.results} == dict.fromkeys(
        WORDINGS, "not-applicable"
    )


@pytest.mark.parametrize("scenario", WORDINGS)
def test_pasting_the_suggestion_closes_the_gap(project, scenario):
    before = project.result(with_wording(scenario), scenario)
    assert before.verdict == "gap"
    after = project.result(with_wording(scenario, before.gaps[0].suggestion), scenario)
    assert (after.verdict, after.gaps) == ("handled", [])


def test_the_suggestion_uses_the_files_own_role_name(project):
    (gap,) = project.result(with_wording("launch-failure"), "launch-failure").gaps
    assert gap.suggestion.startswith("If the captioner subagent cannot be launched")
    assert (gap.line, gap.step) == (3, "Launch a captioner subagent on the images.")


OWNED = "1. Launch an analyst subagent. The analyst owns `notes.txt`.\n2. Integrate the analyst's report.\n\n"


@pytest.mark.parametrize(
    ("kind", "scenario", "response"),
    [
        ("unnamed-recipient", "launch-failure", "If the analyst cannot be launched, escalate to the supervisor."),
        ("undefined-signal", "launch-failure", "If the analyst cannot be launched, wait until ownership is resolved."),
        ("open-choice", "launch-failure", "If the analyst cannot be launched, wait for capacity or stop and say why."),
        ("ownership-transfer", "mechanical-correction", "If a citation is mistyped, correct it."),
    ],
)
def test_an_open_detail_is_a_minor_gap_that_its_suggestion_closes(project, kind, scenario, response):
    result = project.result(OWNED + response, scenario)
    assert (result.verdict, [(gap.kind, gap.material) for gap in result.gaps]) == ("handled", [(kind, False)])
    assert project.result(f"{OWNED}{response} {result.gaps[0].suggestion}", scenario).gaps == []


@pytest.mark.parametrize(
    ("scenario", "text", "material"),
    [
        ("lost-notification", "1. Launch a scout subagent in the background.\n2. Summarize.", True),
        ("lost-notification", "1. Launch a scout subagent.\n2. Summarize.", False),
        ("check-failure", "1. Run the tests.\n2. Run `npm publish`.", True),
        ("check-failure", "1. Run the tests.\n2. Summarize.", False),
    ],
)
def test_a_gap_is_material_only_where_the_procedure_makes_it_costly(project, scenario, text, material):
    assert [gap.material for gap in project.result(text, scenario).gaps] == [material]


@pytest.mark.parametrize("command", ["gh pr create", "npm publish", "curl -X POST $URL"])
def test_commands_are_outward_effects(project, command):
    text = f"1. Draft the text.\n2. Finish:\n\n   ```sh\n   {command}\n   ```\n"
    assert project.result(text, "unknown-outcome").verdict == "gap"


def test_an_unsafe_result_shows_the_path_to_the_broken_invariant(project):
    result = project.result(with_wording("check-failure", "If the tests fail, go to step 3."), "check-failure")
    assert [violation.invariant for violation in result.violations] == ["evidence-before-completion"]
    assert [(event.event, event.line) for event in result.episode] == [
        ("verify", 3),
        ("check-failure", 3),
        ("jump", 5),
        ("pass-gate", 7),
        ("breaks evidence-before-completion", 7),
    ]


def test_a_handler_that_names_one_worker_leaves_the_other_open(project):
    text = "1. Launch a scout subagent. If the scout cannot be launched, stop.\n2. Launch a critic subagent.\n"
    result = project.result(text, "launch-failure")
    assert (result.coverage, [site.verdict for site in result.sites]) == ("partial", ["handled", "gap"])


def test_prohibitions_are_quoted_apart_from_next_steps(project):
    wording = "If the captioner cannot be launched, tell the user;\ndo not write the captions yourself."
    result = project.result(with_wording("launch-failure", wording), "launch-failure")
    assert [(step.text, step.line) for step in result.next_steps] == [(wording.partition(";")[0], 5)]
    assert [(ban.text, ban.line) for ban in result.prohibited] == [("do not write the captions yourself.", 6)]


@pytest.mark.parametrize(("response", "can_continue"), [("stop", False), ("wait and try again", True)])
def test_whether_the_run_can_continue(project, response, can_continue):
    text = with_wording("launch-failure", f"If the captioner cannot be launched, {response}.")
    assert project.result(text, "launch-failure").can_continue is can_continue


def test_gates_are_the_checks_after_the_recovery(project):
    text = "1. Run the linter.\n2. Launch a fixer subagent. If it cannot be launched, retry.\n3. Run the tests.\n"
    assert [gate.line for gate in project.result(text, "launch-failure").gates] == [3]


def test_text_in_another_language_is_not_analysed(project):
    text = "# Revue\n\n" + "Lancez un sous-agent pour relire les modifications, puis attendez son rapport complet. " * 4
    report = forwardtest.probe(project.write("SKILL.md", text))
    assert (report.procedures[0].analysed, report.procedures[0].results) == (False, [])
    assert report.notices == ["SKILL.md: not analysed: it is mostly not in English"]
    assert not report.acceptance.accepted


def test_only_the_forbidden_part_of_a_sentence_is_quoted_as_prohibited(project):
    text = with_wording("check-failure", "If the tests fail, report the error instead of retrying them.")
    assert [ban.text for ban in project.result(text, "check-failure").prohibited] == ["retrying them."]


@pytest.mark.parametrize(
    ("order", "is_open"),
    [
        ("Send the draft back to the writer or note the disagreement.", True),
        ("Return weak sections to the writer, or flag them in the summary.", True),
        ("Send the draft back to the writer and note the disagreement.", False),
    ],
)
def test_a_way_round_a_correction_is_an_open_choice(project, order, is_open):
    text = f"1. Launch a writer subagent.\n2. {order}\n\nIf the correction cannot be delivered, stop and say why.\n"
    result = project.result(text, "undeliverable-correction")
    assert [gap.line for gap in result.gaps if gap.kind == "open-choice"] == [2] * is_open
    if is_open:
        mended = text.replace(order, f"{order} {result.gaps[0].suggestion}")
        assert not [gap for gap in project.result(mended, "undeliverable-correction").gaps if gap.kind == "open-choice"]


def test_a_sentence_between_two_that_are_quoted_is_not_left_out(project):
    text = "1. Launch a subagent.\n\nIf it cannot be launched, wait. Capacity is shared. Then retry once.\n"
    assert [one.text for one in project.result(text, "launch-failure").related] == ["Capacity is shared."]
