"""Simulate faults against agent instructions. Every module below this one is internal."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from forwardtest.api.auditing import fingerprint
    from forwardtest.api.linting import lint
    from forwardtest.api.probing import probe
    from forwardtest.audit.identity import Fingerprint
    from forwardtest.lint.findings import LintReport
    from forwardtest.report.results import Report
    from forwardtest.sources.errors import ForwardtestError
else:
    # Each is imported when first used, so that a command loads only what it needs.
    _HOMES = {
        "Fingerprint": "audit.identity",
        "ForwardtestError": "sources.errors",
        "LintReport": "lint.findings",
        "Report": "report.results",
        "fingerprint": "api.auditing",
        "lint": "api.linting",
        "probe": "api.probing",
    }

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *_HOMES})

    # The first import of the `lint` subpackage binds its name here, which would hide the function.
    import_module(f"{__name__}.lint")
    del globals()["lint"]

__all__ = ["Fingerprint", "ForwardtestError", "LintReport", "Report", "fingerprint", "lint", "probe"]
