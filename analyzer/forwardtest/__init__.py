"""Simulate faults against agent instructions. Every module below this one is internal."""

from forwardtest.api.auditing import fingerprint
from forwardtest.api.linting import lint
from forwardtest.api.probing import probe
from forwardtest.audit.identity import Fingerprint
from forwardtest.lint.findings import LintReport
from forwardtest.simulation.results import Report
from forwardtest.sources.errors import ForwardtestError

__all__ = ["Fingerprint", "ForwardtestError", "LintReport", "Report", "fingerprint", "lint", "probe"]
