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
from forwardtest.simulation.machine import initial_state, risky_actions
from forwardtest.simulation.sites import find_sites
from forwardtest.simulation.stakes import is_material
from forwardtest.simulation.trials import Trial, verdict_of
from forwardtest.simulation.walks import GOING_ON, MOVES_OF_OPERATIONS
from forwardtest.sources.data import load_data
from forwardtest.sources.errors import ForwardtestError

_BESIDE_A_CALL = 5  # passages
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
        self._effects, self._handlers_of = cache(self._find_effects), cache(self._handler_reader)

    def is_needed(self, link: Link) -> bool:
        call, fixtures = link.passage, self._reader.fixtures
        if link.worker:
            return True
        handlers = self._handlers_of(call.source.location)
        # A response just after the call may be to a fault in the callee.
        after = range(call.index, call.index + _BESIDE_A_CALL)
        if any(handlers.responds_with(one, risky_actions(initial_state(one.leaves)), after) for one in fixtures):
            return True
        # One just before it may let the callee publish what has failed its check.
        before = range(call.index - _BESIDE_A_CALL, call.index + 1)
        checks = (one for one in fixtures if one.leaves.get("evidence") == "failed")
        goes_on = any(handlers.responds_with(one, set(GOING_ON), before) for one in checks)
        effects = table("once-only").keys() if goes_on else self._effects(call.source.location)
        try:
            return bool(effects and effects & self._effects(link.location))
        except ForwardtestError:
            return True  # so that the error is reported

    def _find_effects(self, location: Path) -> set[str]:
        """The things that the file may make, of those that a run should make only once."""
        passages = self._library.document(location).holding(*table("once-only-clues").split())
        wordings = table("once-only").items()
        return {thing for thing, wording in wordings for one in passages if re.search(wording, one.text, re.IGNORECASE)}

    def _handler_reader(self, location: Path) -> HandlerReader:
        return HandlerReader(self._library.parse(location, self._reader.lexicon))
