"""Fixtures describe faults. Ours and the user's share one format, checked here."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

import yaml

from forwardtest.language.grammar import Form
from forwardtest.language.lexicon import Lexicon
from forwardtest.language.model import ADVERSE_STATE, UNKNOWN_STATE
from forwardtest.simulation.machine import rules
from forwardtest.sources.data import check_depth, data_path, parse_yaml
from forwardtest.sources.errors import ForwardtestError
from forwardtest.sources.fields import Fields
from forwardtest.sources.files import Source, read_source
from forwardtest.sources.lazy import lazy
from forwardtest.sources.typography import with_plain_spaces

FIXTURE_VERSION = 1
SITE, PRONOUN, NEARBY, ANYTHING = "site", "it", "nearby", "anything"
CORE, CONTINUITY = SUITES = ("core", "continuity")
STAKES = ("always", "publishes-later")
_KEYS = (
    *("version", "id", "suite", "order", "title", "fault", "distinction", "question", "suggestion", "unnamed"),
    *("strikes", "requires", "least-steps", "only-in-steps", "leaves", "material-when"),
    *("conditions", "catch-all", "safeguards", "named-safeguards", "shortcuts", "responses"),
)


@dataclass(frozen=True)
class Description:
    """One way in which a text may describe the fault."""

    subjects: frozenset[str]
    states: frozenset[str]
    not_about: frozenset[str]  # subjects and states that make it another fault
    forms: frozenset[str]
    responses: frozenset[str]
    proves_site: bool


@dataclass
class Fixture:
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

    @lazy
    def _by_state(self) -> dict[str, list[Description]]:
        states = {state for description in self.conditions for state in description.states}
        return {state: [one for one in self.conditions if state in one.states] for state in states}

    def descriptions_of(self, state: str) -> list[Description]:
        return self._by_state.get(state, [])


@cache
def builtin_fixtures(lexicon: Lexicon) -> tuple[Fixture, ...]:
    fixtures = (load_fixture(read_source(file), lexicon) for file in data_path("fixtures").glob("*.yaml"))
    return tuple(sorted(fixtures, key=lambda fixture: fixture.order))


def load_fixture(source: Source, lexicon: Lexicon) -> Fixture:
    try:
        text = with_plain_spaces(source.text)
        check_depth(text)
        content = parse_yaml(text)
    except yaml.YAMLError as error:
        raise ForwardtestError(f"{source.path}: is not valid YAML: {' '.join(str(error).split())}") from None
    fields = Fields(source, content, _KEYS, FIXTURE_VERSION)

    def classes(group: str) -> list[str]:
        return [name[1:] for name in lexicon.groups[group]]

    variables = rules()["variables"]
    leaves = fields.table("leaves", variables)
    shortcuts = fields.table("shortcuts", classes("shortcuts"))
    return Fixture(
        id=fields.text("id"),
        suite=fields.choice("suite", SUITES, CORE),
        order=fields.number("order", 1000),
        title=fields.text("title"),
        fault=fields.text("fault"),
        distinction=fields.text("distinction", ""),
        question=fields.text("question", "What happens then?"),
        suggestion=fields.text("suggestion", ""),
        unnamed=fields.text("unnamed", "step"),
        strikes=fields.names("strikes", "operation", classes("operations"), required=True),
        requires=fields.names("requires", "operation", classes("operations")),
        least_steps=fields.number("least-steps", 0),
        only_in_steps=fields.flag("only-in-steps"),
        conditions=tuple(
            _descriptions(
                fields, classes("subjects"), [*classes("states"), UNKNOWN_STATE, ADVERSE_STATE], classes("actions")
            )
        ),
        catch_all=fields.flag("catch-all"),
        safeguards=fields.names("safeguards", "safeguard", classes("safeguards")),
        named_safeguards=fields.names("named-safeguards", "safeguard", classes("safeguards")),
        shortcuts={name: shortcuts.choice(name, classes("actions")) for name in shortcuts.keys},
        responses=frozenset(fields.names("responses", "action", classes("actions"))),
        leaves={name: leaves.choice(name, variables[name]) for name in leaves.keys},
        material_when=fields.names("material-when", "stake", [*STAKES, *classes("remarks")]),
    )


def _descriptions(fields: Fields, subjects: list[str], states: list[str], actions: list[str]) -> Iterable[Description]:
    keys = ("subjects", "states", "not-about", "forms", "responses", "proves-site")
    for condition in fields.tables("conditions", keys):
        forms: Any = condition.names("forms", "form", list(Form)) or set(Form) - {Form.OPTIONAL}
        yield Description(
            frozenset(
                condition.names("subjects", "subject", [*subjects, SITE, PRONOUN, NEARBY, ANYTHING], required=True)
            ),
            frozenset(condition.names("states", "state", states, required=True)),
            frozenset(condition.names("not-about", "subject or state", [*subjects, *states])),
            frozenset(forms),
            frozenset(condition.names("responses", "action", actions)),
            condition.flag("proves-site"),
        )
