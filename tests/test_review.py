"""From questions to stored answers, and what the other commands make of those."""

import json
import shutil
from pathlib import Path

import pytest

import forwardtest
from conftest import CHECKOUT
from reviews import STORED, TEXT, answer, handler


def ask(project, *options):
    asked = project.call("review", "SKILL.md", "--ask", "questions", *options)
    assert asked.returncode == 0, asked.stderr
    return [Path(line) for line in asked.stdout.splitlines()]


def reviewed(project, given, text=TEXT):
    project.write("SKILL.md", text)
    (question,) = ask(project)
    question.with_suffix(".json").write_text(given if isinstance(given, str) else json.dumps(given))
    return project.call("review", "--answers", "questions")


def result(scenario="check-failure", **options):
    return forwardtest.probe("SKILL.md", scenarios=[scenario], **options).procedures[0].results[0]


def test_a_question_stands_alone_and_holds_no_secret(project):
    token = "ghp_" + "k3Jd8sLq0ZxW5vB7nM2cR9tY4uH6fG1aE8pD"
    project.write("SKILL.md", f"{TEXT}\nSign in with {token}.\n")
    text = ask(project)[0].read_text()
    assert "3|1. Run the tests." in text and "**late-result**" in text and '"no_sites"' in text
    assert token not in text


@pytest.mark.parametrize(
    ("handlers", "verdict"),
    [([], "gap"), ([handler("stop")], "handled"), ([handler("proceed")], "unsafe"), ([handler("misreport")], "unsafe")],
)
def test_the_simulator_decides_from_the_annotations(project, handlers, verdict):
    assert reviewed(project, answer(*handlers)).returncode == 0
    assert (result().verdict, result().read_by, result().confidence) == (verdict, "review", "high")
    assert result(reviews=False).read_by != "review"


@pytest.mark.parametrize(("fit", "verdict"), [(50, "gap"), (35, "not-applicable")])
def test_a_disputable_fit_is_unsure(project, fit, verdict):
    given = answer()
    given["scenarios"][0]["fit"] = fit
    reviewed(project, given)
    assert (result().verdict, result().confidence) == (verdict, "medium")


@pytest.mark.parametrize(
    ("given", "reason"),
    [
        (answer(handler("stop", quote="if the build breaks")), "is not on line 4"),
        (answer(handler("stop", line=3)), "is not on line 3"),
        (answer(handler("stop", line=99)), "line 99 is not among"),
        (answer(handler("dance")), "'dance' is not one of"),
        (answer(handler("stop", covers=[2])), "no site 2"),
        (answer() | {"no_sites": []}, "says nothing of"),
        ({"verdict": "handled"}, "'scenarios' is a required"),
        ("I could not do it.", "not valid JSON"),
    ],
)
def test_a_bad_answer_is_refused_with_the_reason(project, given, reason):
    taken = reviewed(project, given)
    assert taken.returncode == 2 and reason in taken.stderr and not Path(STORED).exists()


def test_an_answer_to_an_older_text_is_refused(project):
    project.write("SKILL.md", TEXT)
    ask(project)[0].with_suffix(".json").write_text(json.dumps(answer()))
    project.write("SKILL.md", TEXT + "4. Say so.\n")
    assert "has changed" in project.call("review", "--answers", "questions").stderr


def test_a_stale_review_is_not_used_and_is_asked_for_again(project):
    reviewed(project, answer(handler("stop")))
    assert ask(project) == []
    project.write("SKILL.md", TEXT + "4. Say so.\n")
    assert result().read_by != "review"
    assert "stale" in project.call("probe", "SKILL.md").stdout
    (question,) = ask(project)
    assert not question.with_suffix(".json").exists()


def test_an_edited_review_is_checked_again(project):
    reviewed(project, answer(handler("stop")))
    project.write(STORED, Path(STORED).read_text().replace("No dice", "Other words"))
    probed = project.call("probe", "SKILL.md")
    assert probed.returncode == 2 and "was not used" in probed.stderr


def test_a_long_procedure_is_split_and_nothing_is_lost(project):
    lines = [f"{number}. Check part {number} of the ledger." for number in range(1, 80)]
    project.write("SKILL.md", "\n".join(lines))
    texts = [question.read_text() for question in ask(project, "--part-size", "1000")]
    assert len(texts) > 2 and all(sum(f"|{line}\n" in text for text in texts) == 1 for line in lines)


def test_lint_uses_the_review(project):
    reviewed(project, answer(handler("proceed")))
    assert "unsafe-recovery" in project.call("lint", "SKILL.md").stdout
    assert "unsafe-recovery" not in project.call("lint", "SKILL.md", "--no-reviews").stdout


def test_diff_says_when_only_a_review_moved_a_verdict(project):
    reviewed(project, answer())
    project.write("old/SKILL.md", TEXT)
    shutil.copytree(".forwardtest", "old/.forwardtest")
    Path("old/.git").mkdir()
    shutil.copytree("old", "new")
    stored = json.loads(Path(STORED).read_text())
    stored["parts"][0]["answer"] = answer(handler("stop"))
    project.write(f"new/{STORED}", json.dumps(stored))
    assert "review" in project.call("diff", "old", "new").stdout


def test_a_version_1_review_opens(project):
    shutil.copytree(CHECKOUT / "tests/formats/v2", project.root, dirs_exist_ok=True)
    assert (result("launch-failure").verdict, result("launch-failure").read_by) == ("handled", "review")


def test_a_version_2_lock_opens(project):
    shutil.copytree(CHECKOUT / "tests/formats/v2", project.root, dirs_exist_ok=True)
    assert project.call("verify").returncode == 0


def test_the_examples_review_is_current(project):
    shutil.copytree(CHECKOUT / "examples", project.root, dirs_exist_ok=True)
    assert forwardtest.probe(".agents/skills/review-change").procedures[0].review == "current"


PLAIN = """version: 2
title: The ledger is locked
can-arise-when: It writes to the ledger.
handled-when: It says what to do if the ledger is locked.
examples: {sites: [update the ledger], handlers: [ledger is locked]}
paths: [books/]
"""


@pytest.mark.parametrize(
    ("name", "more", "verdict"),
    [
        ("books/SKILL.md", "", "gap"),
        ("books/SKILL.md", "If the ledger is locked, stop and tell the user.", "handled"),
        ("other/SKILL.md", "", "not-applicable"),
    ],
)
def test_a_fixture_in_plain_words_is_matched_offline_and_is_unsure(project, name, more, verdict):
    project.write("forwardtest.toml", 'fixtures = ["locked.yaml"]')
    project.write("locked.yaml", PLAIN)
    found = project.result(f"1. Update the main ledger. {more}\n2. Say so.\n", "locked", name)
    assert found.verdict == verdict and (found.confidence != "high" or verdict == "not-applicable")


def test_a_review_reads_for_a_fixture_in_plain_words(project):
    project.write("forwardtest.toml", 'fixtures = ["locked.yaml"]')
    project.write("locked.yaml", PLAIN.replace("paths: [books/]", ""))
    given = answer(handler("stop"))
    given["scenarios"].append(given["scenarios"][0] | {"scenario": "locked"})
    assert reviewed(project, given).returncode == 0
    assert "It writes to the ledger." in next(Path("questions").glob("*.md")).read_text()
    assert (result("locked").verdict, result("locked").confidence) == ("handled", "high")


WORKERS = """# Audit

1. Launch a subagent that writes `report.md`.
2. Publish the report.

No word? Get another. Do not start a second writer while the first may be alive.
Keep the brief; never guess its findings. You may leave a finding open.
"""


def about_silence(*related, **changes):
    given = answer()
    given["no_sites"] = [*set(given["no_sites"]) - {"lost-notification"}, "check-failure"]
    given["scenarios"] = [
        {
            "scenario": "lost-notification",
            "sites": [{"line": 3, "quote": "Launch a subagent"}],
            "handlers": [handler("relaunch", line=6, quote="No word", **changes)],
            "related": [{"line": line, "quote": quote, "is": kind} for line, quote, kind in related],
        }
    ]
    return given


@pytest.mark.parametrize(
    ("related", "verdict", "confidence"),
    [
        ([], "unsafe", "high"),
        ([(6, "Do not start a second writer", "ban")], "handled", "high"),
        ([(7, "never guess", "ban")], "unsafe", "low"),
    ],
)
def test_a_ban_that_is_listed_apart_still_binds_the_response(project, related, verdict, confidence):
    reviewed(project, about_silence(*related), WORKERS)
    found = result("lost-notification")
    assert (found.verdict, found.confidence) == (verdict, confidence)


def test_related_passages_are_quoted_and_a_loophole_is_a_gap(project):
    related = [(6, "Do not start a second", "ban"), (7, "Keep the brief", "rule"), (7, "You may leave", "loophole")]
    reviewed(project, about_silence(*related), WORKERS)
    found = result("lost-notification")
    assert [(one.kind, one.text) for one in found.related] == [("rule", "Keep the brief")]
    assert [gap.text for gap in found.gaps if gap.kind == "open-choice"] == ["You may leave a finding open."]
    for name in ("text", "markdown", "html"):
        assert "Keep the brief" in project.call("probe", "SKILL.md", "--all", "--format", name).stdout


def test_a_related_passage_must_be_in_the_text(project):
    assert "is not on line 7" in reviewed(project, about_silence((7, "Always ask", "rule")), WORKERS).stderr


@pytest.mark.parametrize(
    ("fit", "verdict", "confidence"),
    [(90, "handled", "high"), (50, "handled", "medium"), (35, "gap", "medium"), (10, "gap", "high")],
)
def test_a_passage_that_is_stretched_to_cover_the_fault_is_no_handler(project, fit, verdict, confidence):
    reviewed(project, answer(handler("stop", fit=fit)))
    assert (result().verdict, result().confidence) == (verdict, confidence)


def test_a_quotation_may_come_from_any_line_of_the_frontmatter(project):
    text = "---\nhooks: |\n  setup\n\n  Run the tests here\n---\n\nShip it.\n"
    given = answer()
    given["scenarios"][0]["sites"][0]["line"] = 5
    assert reviewed(project, given, text).returncode == 0 and result().verdict == "gap"


def test_the_launchers_response_and_the_workers_are_both_given(project):
    project.write(".claude/agents/scout.md", "---\nname: scout\n---\n\nMessage lost? Say so in your reply.\n")
    given = about_silence()
    workers_own = handler("report", file=2, line=5, quote="Message lost")
    given["scenarios"][0] |= {
        "sites": [{"line": 3, "quote": "Launch the"}],
        "handlers": [handler("stop", line=3, quote="No word"), workers_own],
    }
    reviewed(project, given, "# Audit\n\n1. Launch the `scout` subagent. No word? Give up.\n2. Sum up.\n")
    assert [step.role for step in result("lost-notification").next_steps] == ["agent", "scout"]


def test_a_doubtful_response_in_another_step_is_given_after_the_steps_own(project):
    text = "# Ship\n\n1. Build it. Trouble? Tell the owner.\n2. Run the tests. No dice? Give up.\n"
    given = answer(handler("report", line=3, quote="Trouble", fit=55), handler("stop", fit=95))
    given["scenarios"][0]["sites"][0]["line"] = 4
    reviewed(project, given, text)
    assert [step.line for step in result().next_steps] == [4, 3]


def test_a_response_to_two_faults_is_spelled_out_once_and_its_gap_counted_once(project):
    response = "If anything at all goes wrong with the helper, the supervisor starts another one with the same brief."
    relaunch = handler("relaunch", line=6, quote="If anything", actions=[{"do": "relaunch", "role": "supervisor"}])
    faults, given = ["launch-failure", "worker-failure"], answer()
    given["no_sites"] = [*set(given["no_sites"]) - set(faults), "check-failure"]
    sites = [{"line": 3, "quote": "Launch a subagent"}]
    given["scenarios"] = [{"scenario": fault, "sites": sites, "handlers": [relaunch]} for fault in faults]
    reviewed(project, given, f"# Audit\n\n1. Launch a subagent.\n2. Sum up.\n\n{response}\n")
    report = project.call("probe", "SKILL.md", "--format", "markdown", "--scenario", ",".join(faults)).stdout
    assert (report.count(response), report.count(response[:40])) == (1, 2)
    assert report.count("Who is the supervisor?") == 1 and "1 minor gap" in report
