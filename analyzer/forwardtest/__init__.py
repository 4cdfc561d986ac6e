"""Simulate faults against agent instructions. Every module below this one is internal."""

from forwardtest.api.linting import lint
from forwardtest.api.probing import probe
from forwardtest.lint.findings import LintReport
from forwardtest.simulation.results import Report
from forwardtest.sources.errors import ForwardtestError

__all__ = ["ForwardtestError", "LintReport", "Report", "lint", "probe"]
