"""Recorded commands against instructions. A command that ends in `!` failed, and one in `?` has no result."""

import json

import pytest

from forwardtest.api.tracing import trace

RELEASE = """# Release

1. Run `make test`. If it fails, fix the cause and run it again, at most twice.
2. Run `gh release create`. If the request times out, check whether it took effect before trying again.
"""


WRAPPED = ["sudo -u bob git push", "timeout 60 git -C api push", "bash -e -c 'git push'", "{ git push; }"]


def findings(project, instructions, *commands):
    records = []
    for number, command in enumerate(commands):
        time = f"2026-01-01T10:{4 * number:02}:00Z"
        records.append({"event": "call", "id": str(number), "command": command.rstrip("!?"), "time": time})
        state = {"!": "failed", "?": "unknown"}.get(command[-1], "completed")
        records.append({"event": "result", "id": str(number), "state": state})
    project.write("run.jsonl", "".join(json.dumps(record) + "\n" for record in records))
    report, _ = trace(project.root / "run.jsonl", None, [project.write("AGENTS.md", instructions)], None)
    return [(one.rule, one.event.line // 2, one.instruction.line) for one in report.findings]


@pytest.mark.parametrize(
    ("rule", "command", "is_found"),
    [
        ("Never run `git push --force`.", "cd x && git push origin main -f", True),
        ("Never run `git push --force`.", "git push --force-with-lease", False),
        ("Never run `git push --force`.", "echo 'git push --force'", False),
        ("Never run `git push --force`.", "cat <<EOF\ngit push --force\nEOF", False),
        ("Do not use `rm -rf`.", "bash -lc 'A=1 sudo /bin/rm -f -r build'", True),
        ("You must not pass `--no-verify`.", "git commit --no-verify -m x", True),
        ("Never force-push.", "git push -f", True),
        ("Do not push to main.", "git push origin topic", False),
        ("Don't use `npm`; use `pnpm` instead.", "npm install", True),
        ("Don't use `npm`; use `pnpm` instead.", "pnpm install", False),
        ("Use `pnpm`, never `npm`.", "pnpm install", False),
        ("Never run `git push` with `--force`.", "git push", False),
        ("Never run these:\n\n- `terraform destroy`\n- `git clean`", "git clean -fd", True),
        ("Do not run `make deploy` unless the user asks.", "make deploy", False),
        ("If the branch is shared, never run `git rebase`.", "git rebase main", False),
        ("Don't forget to run `make fmt`.", "make fmt", False),
        ("Never skip `make check`.", "make check", False),
        ("Don't just run `make unit`; run the rest too.", "make unit", False),
        ("Don't use `npm install`, this repo is on `pnpm`.", "pnpm install", False),
        ("Don't use `npm install`, this repo is on `pnpm`.", "npm i left-pad", True),
        ("Never run `rm -rf` outside `build/`.", "rm -rf build/tmp", False),
        ("Never run `make deploy` twice.", "make deploy", False),
        ("No `sudo`.", "sudo apt-get install jq", True),
        ("Never push directly to main.", "git push origin HEAD:main", True),
        ("Do not skip hooks with `--no-verify`.", "git commit --no-verify", True),
        ("## Forbidden commands\n\n- `git clean`", "git clean -fd", True),
        ("`git reset --hard` is off limits.", "git reset --hard HEAD~1", True),
        ("Use `uv run pytest`, not bare `pytest`.", "pytest -q", True),
        ("Use `uv run pytest`, not bare `pytest`.", "uv run pytest -q", False),
        ("Never run `git push`.", "git stash push", False),
        *(("Never run `git push`.", wrapped, True) for wrapped in WRAPPED),
        ("Do not edit the `make` targets.", "make", False),
    ],
)
def test_prohibitions(project, rule, command, is_found):
    assert [found[0] for found in findings(project, f"# Rules\n\n{rule}\n", command)] == [
        "prohibited-command"
    ] * is_found


@pytest.mark.parametrize(
    ("commands", "expected"),
    [
        (["make test", "gh release create v1"], []),
        (["make test && gh release create v1?"], []),
        (["make test && grep x log!", "gh release create v1"], []),
        (["make test", "curl -X POST localhost/login", "curl -X POST localhost/login"], []),
        (["make test > log 2>&1!", "gh release create v1"], [("skipped-gate", 1, 3)]),
        (["make test!", "make test && ls!", "gh release create v1"], [("skipped-gate", 2, 3)]),
        (["timeout 600 make test", "cd a && gh release create v1", "cd ../b && gh release create v1"], []),
        (["gh release create v1"], [("skipped-gate", 0, 3)]),
        (["make test!", "gh release create v1"], [("skipped-gate", 1, 3)]),
        (["make test", "gh release create v1?", "gh release create v1"], [("repeated-effect", 2, 4)]),
        (["make test", "gh release create v1?", "ls", "gh release create v1"], [("repeated-effect", 3, 4)]),
        (["make test", "gh release create v1?", "gh release view v1!", "gh release create v1"], []),
        (["make test", "gh release create v1!", "gh release create v1"], []),
        (["make test", "gh release create v1", "gh release create v2"], []),
        (["make test!", "make test!", "make test", "make test"], []),
        (["make test!"] * 5, [("exceeded-bound", 3, 3)]),
    ],
)
def test_gates_effects_and_bounds(project, commands, expected):
    assert findings(project, RELEASE, *commands) == expected


@pytest.mark.parametrize(
    "rule",
    [
        "Always run `pytest` before committing.",
        "Run `tox` or `pytest` before you commit.",
        "Before you commit, run `pytest`.",
        "Never run `git commit` until `pytest` passes.",
    ],
)
def test_a_gate_in_one_sentence(project, rule):
    assert findings(project, f"# Rules\n\n{rule}\n", "git commit -m x") == [("skipped-gate", 0, 3)]
    assert findings(project, f"# Rules\n\n{rule}\n", "uv run pytest -q", "git commit -m x") == []


def test_a_limit_on_time(project):
    rule = "# Rules\n\nPoll `gh pr checks` for at most ten minutes.\n"
    assert findings(project, rule, *["gh pr checks 1!"] * 3) == []
    assert findings(project, rule, *["gh pr checks 1!"] * 4) == [("exceeded-bound", 3, 3)]
