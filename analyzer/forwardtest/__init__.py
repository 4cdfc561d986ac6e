"""Simulate faults against agent instructions. Every module below this one is internal."""

from forwardtest.api import probe
from forwardtest.simulation.results import Report
from forwardtest.sources.errors import ForwardtestError

__all__ = ["ForwardtestError", "Report", "probe"]
