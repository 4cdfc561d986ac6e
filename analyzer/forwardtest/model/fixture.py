"""A fixture describes one scenario's fault: where it strikes, how a text may word it, and the state that it leaves."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from forwardtest.sources.lazy import lazy

CORE, CONTINUITY = SUITES = ("core", "continuity")
ANY_WORK = "step"  # what a fixture in plain words strikes
# Besides the lexicon's subjects: a site by its name, a pronoun, whatever stands close by, and any subject at all.
SITE, PRONOUN, NEARBY, ANYTHING = "site", "it", "nearby", "anything"
# Besides the lexicon's states: any that is not a good one, and any that is plainly a bad one.
UNKNOWN_STATE, ADVERSE_STATE = "other", "adverse"


class Form(StrEnum):
    """How the text attaches a condition to a response."""

    LEADING = "leading"
    TRAILING = "trailing"
    LABEL = "label"
    OTHERWISE = "otherwise"
    UNLESS = "unless"
    UNTIL = "until"
    OPTIONAL = "optional"  # "use X if available": nothing is done in the other case
    EMBEDDED = "embedded"
    HEADING = "heading"
    LISTED = "listed"
    NONE = "none"


@dataclass(frozen=True)
class Description:
    """One way in which a text may describe the fault."""

    subjects: frozenset[str]
    states: frozenset[str]
    not_about: frozenset[str]  # subjects and states that make it another fault
    forms: frozenset[str]
    responses: frozenset[str]
    proves_site: bool  # a text that says this has a site, even if no operation shows one


@dataclass
class Fixture:
    """One scenario, as its YAML file gives it. docs/scenarios.md explains each field."""

    id: str
    suite: str
    order: int
    title: str
    fault: str
    distinction: str
    question: str
    suggestion: str
    unnamed: str
    strikes: tuple[str, ...]
    requires: tuple[str, ...]
    least_steps: int
    only_in_steps: bool
    conditions: tuple[Description, ...]
    catch_all: bool
    safeguards: tuple[str, ...]
    named_safeguards: tuple[str, ...]
    shortcuts: Mapping[str, str]  # the action that each amounts to
    responses: frozenset[str]
    leaves: Mapping[str, str]
    material_when: tuple[str, ...]
    can_arise_when: str = ""  # for a reviewing model
    handled_when: str = ""
    site_phrases: tuple[str, ...] = ()  # by which a fixture in plain words is read offline
    handler_phrases: tuple[str, ...] = ()
    paths: tuple[str, ...] = ()  # gitignore patterns for the procedures that it applies to; with none, all
    unsafe_move: str = ""  # the action that an unsafe response most often amounts to

    @property
    def is_plain(self) -> bool:
        """Whether it is written in plain words, and not in the lexicon's classes."""
        return self.strikes == (ANY_WORK,)

    @lazy
    def _by_state(self) -> dict[str, list[Description]]:
        states = {state for description in self.conditions for state in description.states}
        return {state: [one for one in self.conditions if state in one.states] for state in states}

    def descriptions_of(self, state: str) -> list[Description]:
        return self._by_state.get(state, [])
