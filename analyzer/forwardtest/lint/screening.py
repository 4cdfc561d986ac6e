"""How little `lint` may read. Each test may pass too much, and never too little: tests/test_screening.py checks."""

import re
from collections.abc import Sequence

from forwardtest.graph.links import Link
from forwardtest.lint.wording import table
from forwardtest.model.annotations import DECLARED
from forwardtest.model.verdicts import UNSAFE
from forwardtest.reading.library import Library
from forwardtest.reading.rules.handlers import HandlerReader
from forwardtest.reading.rules.parsed import ParsedFile
from forwardtest.report.gaps import is_material
from forwardtest.simulation.sites import find_sites
from forwardtest.simulation.trials import Trial, verdict_of
from forwardtest.simulation.walks import MOVES_OF_OPERATIONS
from forwardtest.sources.data import load_data
from forwardtest.sources.errors import ForwardtestError

_GAPS_THAT_WARN = ("lost-notification", "retries-exhausted")  # offline, any other is a note


def scenarios_at_stake(trials: Sequence[Trial], entry: ParsedFile) -> frozenset[str]:
    """Those that could have a material gap or an unsafe response. The entry file need only have been skimmed."""
    reader = HandlerReader(entry)
    return frozenset(trial.fixture.id for trial in trials if _is_at_stake(trial, reader))


def _is_at_stake(trial: Trial, entry: HandlerReader) -> bool:
    procedure, fixture = trial.procedure, trial.fixture
    if fixture.material_when:
        if not set(fixture.strikes) <= set(load_data("rules/markup.yaml")["skimmed"]) or fixture.requires:
            return True  # one of the user's own, whose sites a skim would miss
        sites = find_sites(procedure, fixture)
        if any(is_material(procedure, fixture, site) for site in sites):
            return True
        if not sites and not any(description.proves_site for description in fixture.conditions):
            return False
    risky = trial.risky_actions
    if any(move in risky and procedure.operations_of(kind) for kind, move in MOVES_OF_OPERATIONS.items()):
        return True  # a harmless response may still let the run go on to that operation
    for handler in (handler for file in procedure.files for handler in file.handlers(fixture.id)):
        if handler.reader == DECLARED or any(action.kind in risky for action in handler.actions):
            return True
    return entry.responds_with(fixture, risky)


def is_serious(trial: Trial) -> bool:
    """Whether it has an unsafe response or a material gap."""
    procedure, fixture = trial.procedure, trial.fixture
    return any(
        verdict_of(episodes) == UNSAFE if episodes else is_material(procedure, fixture, site)
        for site, episodes in trial.played.items()
    )


def may_warn(trial: Trial) -> bool:
    """Whether it could give more than a note, for which the trained reader would have to agree."""
    if trial.fixture.id in _GAPS_THAT_WARN:
        return is_serious(trial)
    return any(verdict_of(episodes) == UNSAFE for episodes in trial.played.values())


def bears_on_caller(library: Library, link: Link) -> bool:
    """A skill that is called by name is linted by itself. It matters to its caller only if both may make one effect."""
    if link.worker:
        return True
    passages = library.document(link.passage.source.location).holding(*table("once-only-clues").split())
    made = [wording for wording in table("once-only").values() if any(_says(wording, one.text) for one in passages)]
    try:
        lines = library.source(link.location).lines if made else []
    except ForwardtestError:
        return True  # so that the error is reported
    return any(_says(wording, line.lstrip("0123456789")) for wording in made for line in lines)


def _says(wording: str, text: str) -> bool:
    return bool(re.search(wording, text, re.IGNORECASE))
