"""A cached run says just what an uncached one does."""

import shutil
import subprocess
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from conftest import CHECKOUT
from forwardtest.lint import runner
from forwardtest.loading import Loader
from forwardtest.sources import cache

NAMES = [f".claude/skills/{name}/SKILL.md" for name in "abc"] + [".claude/agents/helper.md", "notes.md", "AGENTS.md"]
TEXTS = [
    "---\nname: helper\ndescription: Helps.\n---\n# Usage\n\nReply with `GOOD` or `BAD_INPUT`.",
    "---\nname: other\ndescription: Helps.\n---\nNever tag the release.",
    "1. Launch the `helper` agent.\n2. If it returns GOOD, go on.\n3. Tag the release.",
    "See [the notes](../../../notes.md#usage).",
    "<!-- forwardtest: ignore broken-link -->\nSee [this](../b/SKILL.md).",
]
SETTINGS = ["", '[lint.severity]\nbroken-anchor = "off"', 'exclude = ["b/"]']
CHANGES = st.one_of(
    st.tuples(st.just("write"), st.sampled_from(NAMES), st.sampled_from(TEXTS)),
    st.tuples(st.just("write"), st.just("forwardtest.toml"), st.sampled_from(SETTINGS)),
    st.tuples(st.just("write"), st.just(".gitignore"), st.sampled_from(["", "b/", "notes.md"])),
    st.tuples(st.sampled_from(["delete", "rename"]), st.sampled_from(NAMES), st.sampled_from(NAMES)),
)


def lay_out(project):
    shutil.rmtree(".claude", ignore_errors=True)
    project.write("forwardtest.toml", "")
    project.write(".gitignore", "")
    for name, text in zip(NAMES, [TEXTS[2], TEXTS[3], TEXTS[4], TEXTS[0], TEXTS[0], "Be brief."], strict=True):
        project.write(name, text)
    for number in range(8):
        project.write(f".claude/commands/c{number}.md", "Say hello.")


def lint(project, *more):
    return project.call("lint", "--pedantic", "--format", "json", *more)


def probe(project, *more):
    return project.call("probe", "--format", "json", *more)


@pytest.mark.parametrize("run", [lint, probe])
@settings(max_examples=10)
@given(changes=st.lists(CHANGES, min_size=1, max_size=4))
def test_any_change_gives_the_same_bytes(project, run, changes):
    lay_out(project)
    run(project)
    for verb, name, other in changes:
        if verb == "write":
            project.write(name, other)
        elif Path(name).exists():
            Path(name).unlink() if verb == "delete" else Path(name).replace(other)
        assert run(project) == run(project, "--no-cache")


def test_only_what_changed_is_read_again(project, monkeypatch):
    lay_out(project)
    lint(project)
    project.write(".claude/commands/c3.md", "Say goodbye.")
    checked = []
    monkeypatch.setattr(runner, "_problems", lambda target, *_: checked.append(target.procedure.entry.path) or [])
    lint(project)
    assert checked == [".claude/commands/c3.md"]


@pytest.mark.parametrize(
    "damage", [lambda text: text[:50], lambda text: text.replace("warning", "note"), lambda _: "[]"]
)
def test_a_damaged_cache_is_a_miss(project, cache_folder, damage):
    lay_out(project)
    first = lint(project)
    (file,) = cache_folder.iterdir()
    file.write_text(damage(file.read_text()))
    assert lint(project) == first


def test_it_is_bounded_and_never_in_the_repository(project, cache_folder, monkeypatch):
    lay_out(project)
    monkeypatch.setattr(cache, "LARGEST_CACHE", 10)
    lint(project)
    assert list(cache_folder.iterdir()) == []
    monkeypatch.setenv("XDG_CACHE_HOME", str(project.root / "cache"))
    lint(project)
    assert not Path("cache").exists()


@pytest.mark.parametrize("options", [["--format", "json", "--depth", "2"], ["--format", "html"], ["--all"]])
def test_a_whole_report_comes_back_from_the_cache(project, monkeypatch, options):
    shutil.copytree(CHECKOUT / "examples", project.root, dirs_exist_ok=True)
    for number in range(4):
        project.write(f".claude/commands/c{number}.md", "Say hello.")
    first = project.call("probe", *options)
    monkeypatch.setattr(Loader, "load", None)
    assert project.call("probe", *options) == first


def test_a_change_to_what_git_ignores_is_seen(project):
    lay_out(project)
    project.write(".claude/commands/c0.md", "See [the log](../../build/log.md).")
    before = lint(project)
    project.write(".gitignore", "build/")
    assert before != lint(project) == lint(project, "--no-cache")


@pytest.mark.parametrize("run", [lint, probe])
@pytest.mark.parametrize("target", ["node_modules/kit/steps.md", "../steps.md"])
def test_a_linked_file_counts_wherever_it_is(project, run, target):
    lay_out(project)
    project.write("AGENTS.md", f"See [the steps](./{target}).\n\nRead `{target}` first.")
    run(project)
    project.write(target, "Be brief.")
    assert run(project) == run(project, "--no-cache")
    Path(target).unlink()
    assert run(project) == run(project, "--no-cache")


def test_a_change_to_what_git_tracks_is_seen(project):
    lay_out(project)
    project.write(".gitignore", "made/")
    project.write("AGENTS.md", "See [the notes](./made/notes.md).")
    project.write("made/notes.md", "Notes.")
    subprocess.run("git init -q && git add -f made && rm made/notes.md", shell=True, check=True)
    before = lint(project)
    subprocess.run(["git", "rm", "-q", "--cached", "made/notes.md"], check=True)
    assert before != lint(project) == lint(project, "--no-cache")
