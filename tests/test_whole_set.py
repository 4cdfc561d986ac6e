"""Work handed over by name or by an installed path is followed, or the report says that it was not."""

import hashlib
import json

import pytest

import forwardtest
from forwardtest.documents.names import declared_name

UNSAFE = "1. Run `npm publish`. If the request times out, run it again until it succeeds.\n"
SKILL = ".claude/skills/ship/SKILL.md"
STUB = ".claude/commands/ship.md"


def agent(name):
    return f"---\nname: {name}\ndescription: Checks things.\n---\n\nRun the tests.\n"


@pytest.fixture
def toolkit(project):
    project.write(".claude/agents/qa/checker-file.md", agent("release-checker"))
    project.write(".claude/skills/tidy/SKILL.md", "Delete the build folder.\n")
    project.write(".claude/commands/tidy.md", "A skill of this name hides me.\n")
    project.write(".claude/commands/git/sync.md", "Fetch the branch.\n")
    project.write(".github/agents/painter.agent.md", agent("painter"))
    return project


@pytest.mark.parametrize(
    ("sentence", "followed"),
    [
        ("Launch the `release-checker` subagent.", ".claude/agents/qa/checker-file.md"),
        ("Launch the release checker agent.", ".claude/agents/qa/checker-file.md"),
        ("Delegate the review to **release-checker**.", ".claude/agents/qa/checker-file.md"),
        ('Call Task with `subagent_type="release-checker"`.', ".claude/agents/qa/checker-file.md"),
        ('```python\nTask(subagent_type="Release_Checker")\n```', ".claude/agents/qa/checker-file.md"),
        ("Launch these agents:\n- `release-checker`: the notes", ".claude/agents/qa/checker-file.md"),
        ("Run `/tidy`.", ".claude/skills/tidy/SKILL.md"),
        ("Use the tidy skill.", ".claude/skills/tidy/SKILL.md"),
        ("Run /git:sync first.", ".claude/commands/git/sync.md"),
        ("Never run `/tidy`.", None),
        ("Suggest that the user run `/tidy`.", None),
        ("The `tidy` skill deletes things.", None),
        ("Write the log to /tidy/log.", None),
    ],
)
def test_a_name_leads_to_its_file_when_work_is_handed_to_it(toolkit, sentence, followed):
    report = forwardtest.probe(toolkit.write(SKILL, sentence))
    assert report.procedures[0].files == [SKILL, *filter(None, [followed])]
    assert report.complete
    assert {member.name for member in forwardtest.fingerprint(SKILL).files} == set(report.procedures[0].files)


@pytest.mark.parametrize(
    ("sentence", "missing"),
    [
        ("Launch the `checker-file` subagent.", "checker-file"),  # its `name` counts, not its file's
        ("Launch the `painter` subagent.", "painter"),  # another host's
        ("Run `/git:push`.", "git:push"),
        ("Read fully and follow `./step-02.md`.", "./step-02.md"),
        ("@~/.claude/kit/ship.md", "~/.claude/kit/ship.md"),
        ("Follow `{project-root}/kit/ship.md`.", "{project-root}/kit/ship.md"),
        ("Launch the `Explore` subagent.", None),
        ("Launch the `other-plugin:checker` subagent.", None),
        ("Run `/compact`.", None),
        ("Read `docs/plan.md`.", None),
        ("If it exists, follow `./extra.md`.", None),
        ("Write the steps to `./plan.md`. Follow `./plan.md`.", None),
    ],
)
def test_only_a_hand_off_that_leads_nowhere_makes_a_run_incomplete(toolkit, sentence, missing):
    report = forwardtest.probe(toolkit.write(SKILL, sentence))
    assert [one.target for one in report.unresolved] == list(filter(None, [missing]))
    assert report.complete == (not missing)
    assert not (missing and report.acceptance.accepted)


def test_a_plugins_names_take_its_prefix(project):
    for name in ("one", "two"):
        project.write(f"plugins/{name}/.claude-plugin/plugin.json", json.dumps({"name": f"kit-{name}"}))
        project.write(f"plugins/{name}/agents/checker.md", agent("checker"))
    text = "Launch the `kit-two:checker` agent. Launch the `kit-one:gone` agent. Launch the `kit-two:gone` agent."
    report = forwardtest.probe(project.write("plugins/one/commands/go.md", text))
    assert report.procedures[0].files[1:] == ["plugins/two/agents/checker.md"]
    assert [one.target for one in report.unresolved] == ["kit-one:gone"]


def test_the_skills_that_an_inherited_file_names_join_no_procedure(toolkit):
    toolkit.write("AGENTS.md", "Before you finish, run `/tidy`.\n")
    assert toolkit.procedure("Be brief.\n", SKILL).files == [SKILL, "AGENTS.md"]


@pytest.mark.parametrize("path", ["@~/.claude/kit/x.md", "`$HOME/.claude/kit/x.md`", "@${HOME}/.claude/kit/x.md"])
def test_an_alias_leads_every_command_to_the_workflow(project, path):
    project.write(STUB, f"Read and follow {path} to the end.\n")
    project.write("kit/x.md", "@./y.md\n")
    project.write("kit/y.md", UNSAFE)
    assert '"~/.claude/kit" = "FOLDER"' in forwardtest.probe().unresolved[0].suggestion
    project.write("forwardtest.toml", '[aliases]\n"~/.claude/kit/" = "kit"\n')
    assert forwardtest.probe().complete
    assert ("unsafe-recovery", "kit/y.md") in [(one.rule, one.path) for one in forwardtest.lint().findings]
    assert [member.name for member in forwardtest.fingerprint().files] == [STUB, "kit/x.md", "kit/y.md"]


def test_what_is_never_followed_is_neither_read_nor_missed(project):
    project.write(STUB, "Follow notes/x.md. Follow @~/.claude/kit/y.md. Launch the `gone` agent.\n")
    project.write("notes/x.md", UNSAFE)
    project.write("forwardtest.toml", 'never-follow = ["notes/", "~/.claude/kit", "gone"]')
    report = forwardtest.probe()
    assert (report.complete, report.procedures[0].files) == (True, [STUB])
    assert [member.name for member in forwardtest.fingerprint().files] == [STUB]


def test_an_excluded_agent_is_not_read_and_not_missed(toolkit):
    toolkit.write("forwardtest.toml", 'exclude = [".claude/agents/"]')
    report = forwardtest.probe(toolkit.write(SKILL, "Launch the `release-checker` subagent."))
    assert (report.complete, report.procedures[0].files) == (True, [SKILL])


def test_included_files_are_procedures(project):
    project.write("flows/a/ship.md", UNSAFE)
    project.write("notes/idea.md", UNSAFE)
    project.write("forwardtest.toml", 'include = ["flows/**/*.md"]')
    assert [procedure.path for procedure in forwardtest.probe().procedures] == ["flows/a/ship.md"]
    assert [member.name for member in forwardtest.fingerprint().files] == ["flows/a/ship.md"]


@pytest.mark.parametrize(
    ("setting", "key"),
    [
        ("include = 3", "include"),
        ("never-follow = [1]", "never-follow"),
        ("never_follow = []", "never_follow"),
        ('aliases = ["kit"]', "aliases"),
        ('[aliases]\n"~/kit" = 3', "aliases.~/kit"),
        ('[aliases]\n"~/kit" = "nowhere"', "aliases.~/kit"),
    ],
)
def test_a_wrong_setting_is_named(project, setting, key):
    project.write("AGENTS.md", "Be brief.\n")
    project.write("forwardtest.toml", setting)
    with pytest.raises(forwardtest.ForwardtestError, match=f"forwardtest.toml.*{key}"):
        forwardtest.probe()


@pytest.mark.parametrize("command", ["probe", "probe --format markdown", "lint", "diff . .", "graph", "hash", "lock"])
def test_every_command_says_first_that_it_is_incomplete(project, command):
    project.write(STUB, "@~/.claude/kit/x.md\n")
    called = project.call(*command.split())
    lines = [
        line for line in (called.stderr + called.stdout).splitlines() if line and not line.startswith("# Forward test")
    ]
    assert "Incomplete" in lines[0]
    assert "aliases" in lines[1]


@pytest.mark.parametrize(
    ("text", "options", "status"),
    [
        ("@./gone.md\n", "", 0),
        ("@./gone.md\n", "incomplete", 1),
        ("@./gone.md\n", "incomplete never", 1),
        (UNSAFE, "incomplete", 1),
        (UNSAFE, "never incomplete", 0),
        ("1. Launch a reviewer subagent.\n", "incomplete", 0),
        ("1. Launch a reviewer subagent.\n", "gap incomplete", 1),
        ("请阅读所有文件，然后总结其中的主要内容，并把结果告诉用户。\n", "incomplete", 1),
    ],
)
def test_incomplete_adds_to_whatever_else_fails(project, text, options, status):
    project.write(STUB, text)
    flags = [word for option in options.split() for word in ("--fail-on", option)]
    assert project.call("probe", *flags).returncode == status


def test_a_version_1_lock_keeps_its_own_set_and_says_what_it_leaves_out(toolkit):
    toolkit.write(SKILL, "Read [the rules](../../rules.md) and [more](../../more.md). Go to `../../step-2.md`.\n")
    toolkit.write(".claude/rules.md", "Launch the `release-checker` agent.\n\n@./imported.md\n")
    toolkit.write(".claude/imported.md", "Be brief.\n")
    toolkit.write(".claude/step-2.md", "Be brief.\n")
    files = {one.name: one.sha256 for one in forwardtest.fingerprint(SKILL).files}
    narrow = {name: files[name] for name in (".claude/rules.md", SKILL)}
    digest = hashlib.sha256("".join(f"{sha256}  {name}\n" for name, sha256 in narrow.items()).encode()).hexdigest()
    toolkit.write("forwardtest.lock", json.dumps({"version": 1, "paths": [SKILL], "digest": digest, "files": narrow}))
    called = toolkit.call("verify")
    assert called.returncode == 0
    assert all(name in called.stdout for name in files.keys() - narrow.keys())
    assert f"forwardtest lock {SKILL}" in called.stdout
    toolkit.write(".claude/more.md", "Be brief.\n")
    assert ".claude/more.md: added" in toolkit.call("verify").stdout


@pytest.mark.parametrize(
    "fields",
    [
        "name: scout\ndescription: Looks.",
        "description: Looks.\nname: scout",
        "name: 'scout'",
        "name: other\nname: scout",
        "name:\n  scout",
        "name: scout # for now",
        "name: scout\ndescription: |\n  name: other",
    ],
)
@pytest.mark.parametrize(("newline", "encoding"), [("\n", "utf-8"), ("\r\n", "utf-8-sig"), ("\r\n", "utf-16")])
def test_a_name_is_read_however_it_is_written(tmp_path, fields, newline, encoding):
    (tmp_path / "a.md").write_text(f"---\n{fields}\n---\nLook.\n", encoding=encoding, newline=newline)
    assert declared_name(tmp_path / "a.md") == "scout"


def test_a_target_that_several_steps_miss_is_listed_once(project):
    project.write("SKILL.md", "1. Follow [the recipe](./gone.md).\n2. Follow [it](./gone.md) again.\n")
    assert "SKILL.md:1, SKILL.md:2: ./gone.md (missing)" in project.call("probe", "--format", "markdown").stdout
