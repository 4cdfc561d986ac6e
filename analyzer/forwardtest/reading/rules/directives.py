"""What a passage was read as."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Protocol

from forwardtest.documents.model import Passage
from forwardtest.model.annotations import Force
from forwardtest.model.fixture import ADVERSE_STATE, Form


class Wording(Protocol):
    """Anything that can be quoted."""

    @property
    def text(self) -> str: ...


class Subject(Wording, Protocol):
    """What a condition is about. Few conditions are ever asked, so this is worked out on demand."""

    @property
    def classes(self) -> frozenset[str]: ...

    @property
    def names(self) -> frozenset[str]:
        """The words around it, which may name a role, a tool or an input."""

    @property
    def is_bare(self) -> bool:
        """It is left out, or is a pronoun."""


@dataclass(slots=True, eq=False)
class Condition:
    """A subject in a state, such as (worker, silent)."""

    state: str
    subject: Subject
    form: Form
    passage: Passage

    def in_state(self, state: str) -> Condition:
        return Condition(state, self.subject, self.form, self.passage)

    def in_form(self, form: Form) -> Condition:
        return Condition(self.state, self.subject, form, self.passage)

    def about(self, classes: Iterable[str] = (), names: Iterable[str] = (), is_bare: bool | None = None) -> Condition:
        """With what its surroundings add to its subject."""
        own = self.subject
        is_bare = own.is_bare if is_bare is None else is_bare
        return Condition(
            self.state,
            _Widened(own.text, own.classes.union(classes), own.names.union(names), is_bare),
            self.form,
            self.passage,
        )


class _Widened(NamedTuple):
    """A subject, with what its surroundings add to it."""

    text: str
    classes: frozenset[str]
    names: frozenset[str]
    is_bare: bool


class Deed(Wording, Protocol):
    """The clause that states an action."""

    @property
    def span(self) -> tuple[int, int]:
        """Of its clause, in the passage's text."""

    @property
    def forbidden_span(self) -> tuple[int, int]:
        """Of a ban. "Report it instead of retrying" forbids only its end."""

    @property
    def stems(self) -> tuple[str, ...]:
        """The verb, and the words after it that carry meaning."""

    @property
    def after_verb(self) -> range:
        """The positions of the rest of its words."""


class Verbless(NamedTuple):
    """A response that has no clause of its own."""

    text: str
    span: tuple[int, int] = (0, 0)
    forbidden_span: tuple[int, int] = (0, 0)
    stems: tuple[str, ...] = ()
    after_verb: range = range(0)


@dataclass(slots=True, unsafe_hash=True)
class ParsedAction:
    """An action as the parser finds it. targets.py turns it into an annotation."""

    kind: str  # a class of rules/lexicon/actions.yaml, or "other"
    force: Force
    actor: str | None  # None: whoever the file addresses
    passage: Passage
    deed: Deed
    is_alternative: bool = False  # joined to the action before it by "or"
    is_ban: bool = False  # worded as a prohibition, though "do not proceed" is also a response
    is_order: bool = False  # in the imperative
    is_main: bool = False  # the verb of its clause, and not a word further in
    is_modal: bool = False  # with "must", "may" or the like
    is_guarded: bool = field(default=False, compare=False)  # by a further condition of its own
    follows_look: bool = False  # that condition is what a look found

    @property
    def text(self) -> str:
        return self.deed.text

    @property
    def span(self) -> tuple[int, int]:
        return self.deed.span

    @property
    def is_told(self) -> bool:
        return self.is_order or self.is_modal

    def guarded(self, is_guarded: bool) -> ParsedAction:
        return self if is_guarded == self.is_guarded else replace(self, is_guarded=is_guarded)


@dataclass(slots=True, eq=False)
class Directive:
    """Actions, and the conditions under which they apply. Any one of the conditions is enough."""

    passage: Passage
    conditions: list[Condition]
    stated: list[ParsedAction]  # in its own clauses
    form: Form = Form.NONE
    opposites: list[Condition] = field(default_factory=list)  # what an "otherwise" after it would mean
    supposed: list[Condition] = field(default_factory=list)  # what an "if so" after it would mean
    is_alternative: bool = False
    is_open: bool = False  # it has no response of its own: "If the build fails:"
    is_foreign: bool = False  # it is about something other than the agent's run
    carried_on: Callable[[], list[ParsedAction]] | None = None  # finds the rest of its response
    _whole: list[ParsedAction] | None = None

    @property
    def actions(self) -> list[ParsedAction]:
        if self.carried_on and self._whole is None:
            self._whole = self.stated + self.carried_on()
        return self._whole or self.stated

    def completed(self, conditions: list[Condition], carried_on: Callable[[], list[ParsedAction]]) -> Directive:
        flags = self.is_alternative, self.is_open, self.is_foreign
        return Directive(
            self.passage, conditions, self.stated, self.form, self.opposites, self.supposed, *flags, carried_on
        )

    @property
    def names_fault(self) -> bool:
        return ADVERSE_STATE in [condition.state for condition in self.conditions]
