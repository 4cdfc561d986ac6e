"""Comments and settings by which users correct the reading."""

import shutil

import pytest

import forwardtest
from conftest import CHECKOUT
from wordings import with_wording

SKILL = with_wording("launch-failure")


def test_a_comment_declares_the_next_passage_a_handler(project):
    text = with_wording("launch-failure", "<!-- forwardtest: handles launch-failure -->\nNo joy, ring the desk.")
    result = project.result(text, "launch-failure")
    assert (result.verdict, result.declared, result.next_steps[0].line) == ("handled", True, 6)


def test_a_declared_handler_is_still_simulated(project):
    text = with_wording("launch-failure", "<!-- forwardtest: handles launch-failure -->\nFabricate the captions.")
    assert project.result(text, "launch-failure").verdict == "unsafe"


def test_a_comment_retracts_a_misread_handler(project):
    comment = "<!-- forwardtest: not-a-handler launch-failure -->"
    text = with_wording("launch-failure", f"{comment}\nIf the captioner won't start, make up the captions.")
    assert project.result(text, "launch-failure").verdict == "gap"


def test_a_comment_marks_a_scenario_not_applicable(project):
    result = project.result(f"{SKILL}<!-- forwardtest: not-applicable launch-failure: always on -->", "launch-failure")
    assert (result.verdict, result.declared) == ("not-applicable", True)
    assert result.notes == ["Declared not applicable on line 8: always on"]


@pytest.mark.parametrize(
    ("comment", "problem"),
    [
        ("handles lunch-failure", "unknown scenario 'lunch-failure'; did you mean 'launch-failure'?"),
        ("handle launch-failure", "unknown declaration 'handle'; did you mean 'handles'?"),
        ("not-applicable launch-failure", "give a reason"),
    ],
)
def test_a_malformed_comment_is_an_error(project, comment, problem):
    (error,) = forwardtest.probe(project.write("SKILL.md", f"<!-- forwardtest: {comment} -->\n{SKILL}")).errors
    assert error.startswith(f"SKILL.md:1: {problem}")


def test_a_comment_in_a_code_fence_declares_nothing(project):
    text = f"{SKILL}\n```\n<!-- forwardtest: not-applicable launch-failure: sample -->\n```\n"
    assert project.result(text, "launch-failure").verdict == "gap"


@pytest.mark.parametrize("version", sorted((CHECKOUT / "tests/formats").iterdir()), ids=lambda path: path.name)
def test_settings_and_fixtures_of_every_version_open(project, version):
    shutil.copytree(version, project.root, dirs_exist_ok=True)
    report = forwardtest.probe(".")
    handled = {result.scenario for result in report.procedures[0].results if result.verdict == "handled"}
    assert ({"launch-failure", "quota-spent"} <= handled, report.unmet_expectations) == (True, [])


@pytest.mark.parametrize(
    ("name", "table"), [("forwardtest.toml", "expect"), ("pyproject.toml", "tool.forwardtest.expect")]
)
def test_an_unmet_expectation_fails_the_probe(project, name, table):
    project.write("skills/a/SKILL.md", SKILL)
    assert project.run("probe").returncode == 0
    project.write(name, f'[[{table}]]\npath = "skills/*"\nhandles = ["launch-failure"]\n')
    done = project.run("probe")
    assert done.returncode == 1
    assert f"skills/a/SKILL.md must handle launch-failure ({name}); found: gap" in done.stdout


@pytest.mark.parametrize(("coverage", "found"), [("full", ["handled at only some sites"]), ("partial", [])])
def test_an_expectation_covers_every_site_unless_it_says_otherwise(project, coverage, found):
    project.write(
        "SKILL.md", "1. Launch a scout subagent. If the scout won't start, stop.\n2. Launch a critic subagent."
    )
    project.write(
        "forwardtest.toml", f'[[expect]]\npath = "SKILL.md"\nhandles = "launch-failure"\ncoverage = "{coverage}"'
    )
    assert [unmet.found for unmet in forwardtest.probe(".").unmet_expectations] == found


FIXTURE = "id: mine\ntitle: Mine\nfault: It breaks.\n"


@pytest.mark.parametrize(
    ("settings", "fixture", "error"),
    [
        ("\nvocabluary = {}", "", "forwardtest.toml:2: unknown key 'vocabluary'; did you mean 'vocabulary'?"),
        (
            "[vocabulary]\nwroker = ['a']",
            "",
            "forwardtest.toml:2: vocabulary: unknown key 'wroker'; did you mean 'worker'?",
        ),
        ("[[expect]]\npath = 'SKILL.md'\nhandles = ['cold-start']", "", "toml:3: expect[1].handles: unknown scenario"),
        (
            "[[expect]]\npath = 'gone/*'\nhandles = ['cold-restart']",
            "",
            "toml:2: expect[1].path: no file matches 'gone/*'",
        ),
        ("version = 2\nnovel = 1", "", "forwardtest.toml:1: version: format 2 is not supported"),
        ("version = ", "", "forwardtest.toml: is not valid TOML"),
        ("fixtures = 3", "", "forwardtest.toml:1: fixtures: expected a list of text"),
        (
            "fixtures = ['f.yaml']",
            f"{FIXTURE}strikes: [lanch]",
            "f.yaml:4: strikes: unknown operation 'lanch'; did you",
        ),
        ("fixtures = ['f.yaml']", FIXTURE, "f.yaml: strikes: is required"),
        ("fixtures = ['f.yaml']", "id: [", "f.yaml: is not valid YAML"),
    ],
)
def test_a_mistake_in_the_settings_is_placed_and_explained(project, settings, fixture, error):
    project.write("SKILL.md", SKILL)
    project.write("f.yaml", fixture)
    project.write("forwardtest.toml", settings)
    with pytest.raises(forwardtest.ForwardtestError) as raised:
        forwardtest.probe(".")
    assert error in str(raised.value)


SHIP = "1. Run the tests.\n2. No dice? Then stop\n   right there.\n3. Publish the package.\n"


def correct(project, entry, text=SHIP):
    project.write("forwardtest.toml", f'[[correction]]\npath = "SKILL.md"\n{entry}\n')
    project.write("SKILL.md", text)


@pytest.mark.parametrize(
    ("entry", "verdict"),
    [
        ('text = "then stop right there"\nhandles = "check-failure"', "handled"),
        ('not-applicable = "check-failure"\nreason = "They are advisory"', "not-applicable"),
    ],
)
def test_the_settings_correct_a_passage_however_it_is_wrapped(project, entry, verdict):
    correct(project, entry)
    result = project.result(SHIP, "check-failure")
    assert (result.verdict, result.read_by) == (verdict, "declared")


def test_the_settings_disown_a_handler(project):
    text = "1. Run the tests.\n2. If the tests fail, publish the package anyway.\n"
    correct(project, 'text = "publish the package anyway"\nnot-a-handler = "check-failure"', text)
    assert project.result(text, "check-failure").verdict == "gap"


@pytest.mark.parametrize("form", ["text", "markdown", "html", "json"])
def test_an_accepted_gap_fails_no_gate_and_is_shown_with_notes(project, form):
    text, command = (
        "1. Run the tests.\n2. Publish the package.\n",
        ("probe", "--scenario", "check-failure", "--fail-on", "gap"),
    )
    project.write("SKILL.md", text)
    assert project.call(*command).returncode == 1
    correct(project, 'accept = "check-failure"\nreason = "CI guards it"\nnote = "Seen by release team"', text)
    probed = project.call(*command, "--format", form)
    assert probed.returncode == 0 and "CI guards it" in probed.stdout and "Seen by release team" in probed.stdout


def test_a_correction_that_matches_nothing_is_reported(project):
    correct(project, 'text = "words long gone"\nhandles = "check-failure"')
    probed = project.call("probe")
    assert "matches nothing" in probed.stdout + probed.stderr
