"""What a passage was read as."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum

from forwardtest.documents.model import Passage
from forwardtest.language.grammar import Form

# Besides the lexicon's states: any that is not a good one, and any that is plainly a bad one.
UNKNOWN_STATE, ADVERSE_STATE = "other", "adverse"


class Force(StrEnum):
    MUST = "must"
    MUST_NOT = "must not"
    MAY = "may"


@dataclass(frozen=True)
class Condition:
    """A subject in a state, such as (worker, silent)."""

    state: str
    subjects: frozenset[str]
    names: frozenset[str]  # the words around it, which may name a role, a tool or an input
    is_bare: bool  # the subject is left out, or is a pronoun
    form: Form
    passage: Passage
    text: str


@dataclass(frozen=True)
class Action:
    kind: str  # a class of rules/lexicon/actions.yaml, or "other"
    force: Force
    actor: str | None  # None: whoever the file addresses
    passage: Passage
    text: str
    is_alternative: bool = False  # joined to the action before it by "or"
    jump: str | None = None  # the number of the step that it goes to
    span: tuple[int, int] = (0, 0)  # of its clause, in the passage's text
    is_ban: bool = False  # worded as a prohibition, though "do not proceed" is also a response
    is_order: bool = False  # in the imperative
    is_main: bool = False  # the verb of its clause, and not a word further in
    is_modal: bool = False  # with "must", "may" or the like
    deed: tuple[str, ...] = ()  # its verb and the words after it that carry meaning
    is_guarded: bool = field(default=False, compare=False)  # by a further condition of its own

    @property
    def is_told(self) -> bool:
        return self.is_order or self.is_modal


@dataclass
class Directive:
    """Actions, and the conditions under which they apply. Any one of the conditions is enough."""

    passage: Passage
    conditions: list[Condition]
    actions: list[Action]
    form: Form = Form.NONE
    opposites: list[Condition] = field(default_factory=list)  # what an "otherwise" after it would mean
    supposed: list[Condition] = field(default_factory=list)  # what an "if so" after it would mean
    is_alternative: bool = False
    is_open: bool = False  # it has no response of its own: "If the build fails:"
    is_foreign: bool = False  # it is about something other than the agent's run

    @property
    def names_fault(self) -> bool:
        return any(condition.state == ADVERSE_STATE for condition in self.conditions)


@dataclass(frozen=True)
class Mention:
    """An operation, a safeguard or another phrase that matters wherever it stands."""

    kind: str
    passage: Passage
    text: str
    names: tuple[str, ...]
    is_negated: bool = False
    is_ordered: bool = True  # and not just supposed or described
    context: tuple[str, ...] = ()  # further words by which a condition may refer to it


@dataclass
class Reading:
    passage: Passage
    directives: list[Directive] = field(default_factory=list)
    mentions: list[Mention] = field(default_factory=list)
    classes: frozenset[str] = frozenset()
    names: tuple[str, ...] = ()
    is_unread: bool = False  # no production of the grammar fits
    ignored_as: str | None = None  # why it is not an instruction: a sample, say
