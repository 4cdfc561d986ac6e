import subprocess
import sys
from collections import namedtuple
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from typer.testing import CliRunner

import forwardtest
from forwardtest.cli import application

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=30, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

Called = namedtuple("Called", "returncode stdout stderr")
CHECKOUT = Path(__file__).parents[1]


class Project:
    """A repository in a temporary folder, which is also the working directory."""

    def __init__(self, root):
        self.root = root

    def write(self, name, content):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return name

    def procedure(self, text, name="SKILL.md", **options):
        report = forwardtest.probe(self.write(name, text), **options)
        assert report.errors == []
        return report.procedures[0]

    def result(self, text, scenario, name="SKILL.md"):
        return self.procedure(text, name, scenarios=[scenario]).results[0]

    def run(self, *arguments, **options):
        command = [sys.executable, "-m", "forwardtest", *arguments]
        return subprocess.run(command, capture_output=True, encoding="utf-8", check=False, **options)

    def call(self, *arguments):
        """The command line, without the cost of a new process."""
        result = CliRunner().invoke(application(list(arguments)), arguments, catch_exceptions=False)
        return Called(result.exit_code, result.stdout, result.stderr)


@pytest.fixture(autouse=True)
def cache_folder(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(folder := tmp_path_factory.mktemp("cache")))
    return folder / "forwardtest"


@pytest.fixture
def project(tmp_path, monkeypatch):
    (tmp_path / ".git").mkdir()
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("SOURCE_DATE_EPOCH", raising=False)
    return Project(tmp_path)


@pytest.fixture
def rules_only(monkeypatch):
    """Reads with the rules reader alone."""
    monkeypatch.setattr(
        "forwardtest.reading.trained.marking.with_trained_reading", lambda _file, rules, _fixtures: rules
    )
