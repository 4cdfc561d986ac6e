"""How little `lint` may read. Each test should err towards reading: tests/test_screening.py checks that."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from forwardtest.graph.links import Link
from forwardtest.lint.wording import table
from forwardtest.model.annotations import DECLARED
from forwardtest.model.verdicts import UNSAFE
from forwardtest.reading.library import Library
from forwardtest.reading.reader import Reader
from forwardtest.reading.rules.handlers import HandlerReader
from forwardtest.reading.rules.parsed import ParsedFile
from forwardtest.report.gaps import is_material
from forwardtest.simulation.machine import initial_state, risky_actions
from forwardtest.simulation.sites import find_sites
from forwardtest.simulation.trials import Trial, verdict_of
from forwardtest.simulation.walks import GOING_ON, MOVES_OF_OPERATIONS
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
    procedure = trial.procedure
    for link in (link for rule in trial.matcher.handlers for link in procedure.handoffs.get(rule.passage, ())):
        # A response goes on in that file, where the rules alone may not tie its words to this fault.
        handlers = procedure.links[link].handlers(trial.fixture.id)
        if any(action.kind in trial.risky_actions for handler in handlers for action in handler.actions):
            return True
    if trial.fixture.id in _GAPS_THAT_WARN:
        return is_serious(trial)
    return any(verdict_of(episodes) == UNSAFE for episodes in trial.played.values())


class Callees:
    """A skill that is called by name is linted by itself, so its caller needs it only for a finding about both."""

    def __init__(self, library: Library, reader: Reader) -> None:
        self._library, self._reader = library, reader
        self._may_be_unsafe, self._goes_on = cache(self._has_risky_response), cache(self._goes_on_after_a_fault)

    def is_needed(self, link: Link) -> bool:
        caller = link.passage.source.location
        if link.worker or self._may_be_unsafe(caller):
            return True
        texts = [one.text for one in self._library.document(caller).holding(*table("once-only-clues").split())]
        effects = [
            re.compile(wording, re.IGNORECASE)
            for wording in table("once-only").values()
            if self._goes_on(caller) or any(re.search(wording, text, re.IGNORECASE) for text in texts)
        ]
        try:
            lines = self._library.source(link.location).lines if effects else []
        except ForwardtestError:
            return True  # so that the error is reported
        return any(effect.search(line.lstrip("0123456789")) for effect in effects for line in lines)

    def _handlers_of(self, location: Path) -> HandlerReader:
        return HandlerReader(self._library.parse(location, self._reader.lexicon))

    def _has_risky_response(self, location: Path) -> bool:
        """The fault that it answers may strike in the callee."""
        reader = self._handlers_of(location)
        return any(reader.responds_with(one, risky_actions(initial_state(one.leaves))) for one in self._reader.fixtures)

    def _goes_on_after_a_fault(self, location: Path) -> bool:
        """The callee may then publish what has failed its check."""
        reader = self._handlers_of(location)
        checks = (one for one in self._reader.fixtures if one.leaves.get("evidence") == "failed")
        return any(reader.responds_with(one, set(GOING_ON)) for one in checks)
