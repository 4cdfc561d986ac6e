"""For each parser that we wrote, what must hold on any input. test_parsers.py and fuzz.py both feed these."""

import json
from contextlib import suppress
from pathlib import Path

import forwardtest
from forwardtest.api.auditing import verify
from forwardtest.api.resuming import resume
from forwardtest.api.tracing import trace
from forwardtest.documents.frontmatter import read_frontmatter
from forwardtest.documents.sentences import sentence_spans
from forwardtest.reading.rules.words import split_words, word_spans
from forwardtest.render.runs import render_trace
from forwardtest.runs.commands import simple_commands
from forwardtest.settings import default_settings, load_settings
from forwardtest.simulation.fixtures import load_fixture
from forwardtest.sources.files import decode, read_source

FORMATS = Path(__file__).parent / "formats/v1"
RULES = "1. Run `make test`, at most twice.\n2. Run `gh release create`.\n\nNever run `git push --force`.\n"


def saved(name, data):
    Path(name).write_bytes(data)
    return Path(name).absolute()


def decoding(data):
    with suppress(ValueError):
        assert "\r" not in decode(data)[0]


def frontmatter(data):
    text = data.decode(errors="replace")
    read = read_frontmatter(text)
    assert all(1 <= field.line <= len(text.splitlines()) for field in read.fields.values())


def sentences(data):
    text = data.decode(errors="replace")
    assert "".join("".join(text[start:end] for start, end in sentence_spans(text)).split()) == "".join(text.split())


def words(data):
    text = data.decode(errors="replace")
    for is_code in (False, True):
        found = split_words(text, is_code)
        spans = word_spans(text, is_code, len(found))
        assert (len(spans), spans) == (len(found), sorted(spans))


def shell(data):
    assert all(simple_commands(data.decode(errors="replace")))


def instructions(data):
    file = saved("CLAUDE.md", data)
    saved("run.jsonl", (FORMATS / "events.jsonl").read_bytes())
    traced, _ = trace(Path("run.jsonl"), None, [str(file)], None)
    errors = forwardtest.probe(file, depth=2).errors + forwardtest.lint(file).errors + traced.errors
    assert [error for error in errors if "defect" in error or "crashed" in error] == []


def settings(data):
    with suppress(forwardtest.ForwardtestError):
        load_settings(saved("settings.toml", data))


def fixture(data):
    with suppress(forwardtest.ForwardtestError):
        load_fixture(read_source(saved("fixture.yaml", data)), default_settings().lexicon.groups)


def lock(data):
    with suppress(forwardtest.ForwardtestError):
        verify(saved("saved.lock", data), None)


def baseline(data):
    with suppress(forwardtest.ForwardtestError):
        forwardtest.lint(saved("rules.md", b"Hello."), baseline=saved("baseline.json", data))


def checkpoint(data):
    with suppress(forwardtest.ForwardtestError):
        resume(saved("checkpoint.json", data), Path.cwd())


def run(data):
    with suppress(forwardtest.ForwardtestError):
        file = saved("run.jsonl", data)
        report, _ = trace(file, file, [str(saved("rules.md", RULES.encode()))], None)
        assert report.errors == []
        assert json.loads(render_trace(report, "json", True))["verdict"] in render_trace(report, "text", True)
        resume(file, Path.cwd())


SKILL = (Path(__file__).parents[1] / "examples/.agents/skills/review-change/SKILL.md").read_bytes()
TRANSCRIPT = (Path(__file__).parent / "transcript.jsonl").read_bytes()
SEEDS = {
    decoding: [SKILL[:80], SKILL[:80].decode().encode("utf-16")],
    frontmatter: [SKILL[:300]],
    sentences: [SKILL[300:800]],
    words: [SKILL[300:800], b'<check if="it can\'t"> re-run `a_b(` e.g. "x" -> tellUser [a](b.md) --flag'],
    shell: [b"A=1 sudo bash -lc 'make test && git push' <<EOF | tee x\nbody\nEOF\n"],
    instructions: [SKILL, RULES.encode()],
    settings: [(FORMATS / "forwardtest.toml").read_bytes()],
    fixture: [(FORMATS / "quota.yaml").read_bytes()],
    lock: [(FORMATS / "forwardtest.lock").read_bytes(), b'{"schema": 1, "files": [{"path": "a", "sha256": "b"}]}'],
    baseline: [(FORMATS / "baseline.json").read_bytes()],
    checkpoint: [(FORMATS / "checkpoint.json").read_bytes()],
    run: [(FORMATS / "events.jsonl").read_bytes(), TRANSCRIPT],
}
PIECES = [
    *(
        b"\n",
        b"\n\n",
        b"\r",
        b"\0",
        b"\xff",
        b"\t",
        b'"',
        b"'",
        b"`",
        b"```\n",
        b"[",
        b"]",
        b"{",
        b"}",
        b":",
        b",",
        b"*",
        b"&a ",
        b"|",
    ),
    *(
        b"null",
        b"true",
        b"[]",
        b"{}",
        b"-1",
        b"1e999",
        b"9" * 30,
        b"\\u0000",
        b"\\ud800",
        b"../",
        b"---\n",
        b"<!--",
        b"-->",
        b"<step>\n",
    ),
    *(b"if ", b"otherwise ", b"never ", b"step 2", b"\n1. ", b"\n# ", b"@a.md", "²\u2028İ\u00a0".encode()),
]
