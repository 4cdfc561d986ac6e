"""Load fixtures. Ours and the user's share one format, which is checked here."""

from collections.abc import Iterable, Mapping
from typing import Any

import yaml

from forwardtest.model.fixture import (
    ADVERSE_STATE,
    ANY_WORK,
    ANYTHING,
    CORE,
    NEARBY,
    PRONOUN,
    SITE,
    SUITES,
    UNKNOWN_STATE,
    Description,
    Fixture,
    Form,
)
from forwardtest.simulation.machine import rules
from forwardtest.sources.data import check_depth, data_path, parse_yaml
from forwardtest.sources.errors import ForwardtestError
from forwardtest.sources.fields import Fields
from forwardtest.sources.files import Source, with_lf
from forwardtest.sources.typography import with_plain_spaces

FIXTURE_VERSION = 2
WordClasses = Mapping[str, frozenset[str]]  # the names that a fixture may use, such as "@worker", by their group
STAKES = ("always", "publishes-later")
_PLAIN_LEAVES = {"operation": "failed", "evidence": "missing"}
_KEYS = (
    *("version", "id", "suite", "order", "title", "fault", "distinction", "question", "suggestion", "unnamed"),
    *("strikes", "requires", "least-steps", "only-in-steps", "leaves", "material-when"),
    *("conditions", "catch-all", "safeguards", "named-safeguards", "shortcuts", "responses", "unsafe-move"),
    *("can-arise-when", "handled-when", "examples", "paths"),
)


def builtin_fixtures(word_classes: WordClasses) -> tuple[Fixture, ...]:
    files = data_path("fixtures").glob("*.yaml")
    sources = (Source(file, file.name, raw := file.read_bytes(), with_lf(raw.decode())) for file in files)
    fixtures = (load_fixture(source, word_classes) for source in sources)
    return tuple(sorted(fixtures, key=lambda fixture: fixture.order))


def load_fixture(source: Source, word_classes: WordClasses) -> Fixture:
    try:
        text = with_plain_spaces(source.text)
        check_depth(text)
        content = parse_yaml(text)
    except yaml.YAMLError as error:
        raise ForwardtestError(f"{source.path}: is not valid YAML: {' '.join(str(error).split())}") from None
    fields = Fields(source, content, _KEYS, FIXTURE_VERSION)

    def classes(group: str) -> list[str]:
        return [name[1:] for name in word_classes[group]]

    variables = rules()["variables"]
    leaves = fields.table("leaves", variables)
    shortcuts = fields.table("shortcuts", classes("shortcuts"))
    is_plain = not fields.has("strikes") and (fields.has("can-arise-when") or fields.has("handled-when"))
    required = None if is_plain else ""  # as the default of a text
    title, examples = fields.text("title"), fields.table("examples", ("sites", "handlers"))
    return Fixture(
        id=fields.text("id", source.location.stem if is_plain else None),
        suite=fields.choice("suite", SUITES, CORE),
        order=fields.number("order", 1000),
        title=title,
        fault=fields.text("fault", f"{title.rstrip('.')}." if is_plain else None),
        distinction=fields.text("distinction", ""),
        question=fields.text(
            "question",
            f"What happens when {title[:1].lower()}{title[1:].rstrip('.')}?" if is_plain else "What happens then?",
        ),
        suggestion=fields.text("suggestion", ""),
        unnamed=fields.text("unnamed", "step"),
        strikes=(ANY_WORK,) if is_plain else fields.names("strikes", "operation", classes("operations"), required=True),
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
        leaves={name: leaves.choice(name, variables[name]) for name in leaves.keys}
        or (_PLAIN_LEAVES if is_plain else {}),
        material_when=fields.names("material-when", "stake", [*STAKES, *classes("remarks")]),
        can_arise_when=fields.text("can-arise-when", required),
        handled_when=fields.text("handled-when", required),
        site_phrases=examples.texts("sites"),
        handler_phrases=examples.texts("handlers"),
        paths=fields.texts("paths"),
        unsafe_move=fields.choice("unsafe-move", ["", *classes("actions")], ""),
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
