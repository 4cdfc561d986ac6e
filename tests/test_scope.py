"""Which files make up a procedure, and whose rule wins."""

import pytest

import forwardtest

SKILL = "1. Launch a reviewer subagent on the patch.\n2. Summarize.\n"
RULE = "If a subagent cannot be launched, stop and tell the user.\n"


def launch(project, text=SKILL):
    return project.result(text, "launch-failure", "app/skills/review/SKILL.md")


@pytest.mark.parametrize(
    ("name", "verdict"),
    [
        ("AGENTS.md", "handled"),
        ("app/CLAUDE.md", "handled"),
        ("lib/AGENTS.md", "gap"),
        ("app/skills/b/SKILL.md", "gap"),
    ],
)
def test_only_the_chain_above_is_inherited(project, name, verdict):
    project.write(name, RULE)
    assert launch(project).verdict == verdict


def test_an_override_hides_the_file_beside_it(project):
    project.write("AGENTS.md", RULE)
    project.write("AGENTS.override.md", "Be brief.\n")
    assert launch(project).verdict == "gap"


def test_a_nested_repository_inherits_nothing(project):
    project.write("AGENTS.md", RULE)
    project.write("app/.git", "gitdir: elsewhere\n")
    assert launch(project).verdict == "gap"


def test_the_nearest_rule_wins(project):
    project.write("AGENTS.md", "If a subagent cannot be launched, invent its findings.\n")
    assert launch(project).verdict == "unsafe"
    assert launch(project, f"{SKILL}\n{RULE}").verdict == "handled"


def test_standing_in_is_unsafe_only_where_independence_is_required(project):
    text = f"{SKILL}\nIf the reviewer cannot be launched, do the review yourself.\n"
    assert launch(project, text).verdict == "handled"
    project.write("AGENTS.md", "The reviewer must be independent.\n")
    assert [violation.invariant for violation in launch(project, text).violations] == ["independence"]


@pytest.mark.parametrize(
    ("reference", "verdict"),
    [
        ("Follow [the rules](<our rules.md>).", "handled"),
        ("Read [the rules](our%20rules.md#top) first.", "handled"),
        ("For more, see [the rules](our%20rules.md).", "gap"),
    ],
)
def test_files_to_read_are_followed_and_further_reading_is_not(project, reference, verdict):
    project.write("app/skills/review/our rules.md", RULE)
    assert launch(project, f"{reference}\n\n{SKILL}").verdict == verdict


def test_files_that_read_each_other_are_each_read_once(project):
    project.write("other.md", "Read [it](SKILL.md).\n")
    assert project.procedure("Read [it](other.md).\n").files == ["SKILL.md", "other.md"]


def test_no_follow_reads_only_the_file_named(project):
    project.write("AGENTS.md", RULE)
    project.write("rules.md", RULE)
    procedure = project.procedure("Read [the rules](rules.md).\n", follow=False)
    assert (procedure.files, [link.reason for link in procedure.unread]) == (["SKILL.md"], ["not followed"])


def test_nothing_is_followed_out_of_the_root(project):
    project.write("outside.md", RULE)
    project.write("inner/.git", "")
    (project.root / "inner/link.md").symlink_to("../outside.md")
    procedure = project.procedure("Read [a](../outside.md) and [b](link.md).\n", "inner/SKILL.md")
    assert procedure.files == ["inner/SKILL.md"]
    assert [link.reason for link in procedure.unread] == ["outside the root"] * 2


def test_recovery_left_to_an_unread_file_lowers_the_confidence(project):
    result = launch(project, f"{SKILL}\nFor error handling, read [the runbook](runbook.md).\n")
    assert (result.verdict, result.confidence) == ("gap", "low")
    assert "leaves recovery to runbook.md, which was not read (missing)" in result.notes[0]


def test_a_search_finds_each_entry_once_and_skips_what_is_ignored(project):
    wanted = [".claude/commands/go.md", "AGENTS.md", "skills/a/skill.md"]
    for name in [*wanted, "README.md", "build/SKILL.md", "node_modules/x/SKILL.md"]:
        project.write(name, SKILL)
    project.write(".gitignore", "build/\n")
    (project.root / "CLAUDE.md").symlink_to("AGENTS.md")
    (project.root / "again").symlink_to("skills")
    assert [procedure.path for procedure in forwardtest.probe(".").procedures] == wanted


def test_many_harmless_rules_do_not_hide_an_unsafe_one(project):
    steps = "1. Run `make test`. If the tests fail, fix them.\n2. Give the user a summary.\n\n## Recovery\n\n"
    rules = "- If the tests fail, tell the user.\n" * 30 + "- If the tests fail, publish anyway.\n"
    assert project.result(steps + rules, "check-failure").verdict == "unsafe"


def test_a_second_name_in_another_folder_does_not_move_a_files_links(project):
    project.write("a/AGENTS.md", "Read [the guide](../shared/guide.md).\n")
    project.write("shared/guide.md", "Read [the rest](more.md).\n")
    project.write("shared/more.md", "Be brief.\n")
    (project.root / "b").mkdir()
    (project.root / "b/AGENTS.md").symlink_to("../shared/guide.md")
    assert "shared/more.md" in forwardtest.probe(".").procedures[0].files
    assert "shared/more.md" in [member.name for member in forwardtest.fingerprint(".").files]
