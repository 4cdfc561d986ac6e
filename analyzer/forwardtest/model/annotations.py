"""What a reader says about one document. The graph and the simulator see the wording only through these types.

Each entry is about one passage, and says who read it and how sure they are. docs/architecture.md has the glossary.
"""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import TypeVar

from forwardtest.documents.model import Passage

# Who can read a passage. In this order, each overrules those before it.
READERS = RULES, TRAINED, REVIEW, DECLARED = "rules", "trained", "review", "declared"
ACCEPT, NOTE = "accept", "note"  # corrections that change no reading
EXEMPTION = "not-applicable"  # the kind of fact by which an author says that a scenario cannot arise
# The kinds of fact that bind a recovery without being part of the response. Their one name is the scenario.
BAN, RULE, LOOPHOLE = "ban", "rule", "loophole"


class Confidence(StrEnum):
    """How sure a reading or a result is."""

    HIGH = "high"
    MEDIUM = "medium"
    LOW = "low"


@dataclass(frozen=True, slots=True, kw_only=True)
class Entry:
    """One statement about one passage."""

    passage: Passage
    confidence: Confidence = Confidence.HIGH
    reader: str = RULES


class When(StrEnum):
    """The kind of condition under which something is done."""

    ALWAYS = "always"
    SUCCESS = "success"  # "if the tests pass"
    FAULT = "fault"  # "if the tests fail"
    MODE = "mode"  # "in quick mode"
    OTHERWISE = "otherwise"  # the condition before it does not hold
    OTHER = "other"


@dataclass(frozen=True, slots=True)
class Guard:
    """The condition under which something is done."""

    when: When = When.ALWAYS
    mode: str = ""


ALWAYS = Guard()


@dataclass(frozen=True, slots=True, kw_only=True)
class Operation(Entry):
    """Work that a fault can strike: a launch, a check, a write, an outward effect."""

    kind: str  # a class of rules/lexicon/operations.yaml
    text: str = ""  # the words that order it
    names: tuple[str, ...] = ()  # of the thing that it works on
    context: tuple[str, ...] = ()  # further words by which a condition may refer to it
    label: str = ""  # what a report calls the worker or the tool
    guard: Guard = ALWAYS


@dataclass(frozen=True, slots=True, kw_only=True)
class Site(Entry):
    """A place where a scenario's fault can arise. With high confidence, it is a gap unless a handler governs it."""

    scenario: str
    weight: int = 0  # of two marks in one file, the heavier shows the fault better
    is_material: bool | None = None  # a maintainer would mend a gap here. None: the fixture decides


@dataclass(frozen=True, slots=True)
class Survey:
    """A reader has looked for a scenario's sites throughout the file, so that its operations add no others."""

    scenario: str
    reader: str
    confidence: Confidence = Confidence.HIGH  # that it has missed none


class Force(StrEnum):
    """Whether an action is required, forbidden or allowed."""

    MUST = "must"
    MUST_NOT = "must not"
    MAY = "may"


class ActorKind(StrEnum):
    """What the word for an actor says about it."""

    GIVEN = "given"  # the user, the caller or "the subagent", which need no introduction
    ROLE = "role"  # a job title, such as "supervisor"
    UNKNOWN = "unknown"


class Target(StrEnum):
    """What an action is done to. Stopping the dev server is not stopping the worker."""

    UNSTATED = "unstated"  # nothing, or a pronoun with nothing before it: the thing that the fault struck
    WORKER = "worker"
    PERSON = "person"
    FAULT = "fault"  # an error, a failing check or its cause
    RECORD = "record"  # a place that shows what has happened: a tracker, a status, a history
    NOTES = "notes"  # a file that the action writes to
    OTHER = "other"  # only its names say what it is


NEXT, PREVIOUS, FIRST, LAST = "next", "previous", "first", "last"


@dataclass(frozen=True, slots=True)
class Destination:
    """A step or a section, as the text names it."""

    number: str = ""  # or NEXT, PREVIOUS, FIRST or LAST
    word: str = ""  # before the number: "step" or "phase"
    title: str = ""  # as `title_key` writes it


@dataclass(frozen=True, slots=True, kw_only=True)
class Action(Entry):
    """One thing that the text tells someone to do, or not to do."""

    kind: str  # a class of rules/lexicon/actions.yaml, or "other"
    force: Force = Force.MUST
    actor: str | None = None  # None: whoever the file addresses
    actor_kind: ActorKind = ActorKind.GIVEN
    target: Target = Target.UNSTATED
    target_names: tuple[str, ...] = ()
    destination: Destination | None = None  # of a jump, or of the step that it skips
    guard: Guard = ALWAYS  # of an order on the normal path
    text: str = ""
    span: tuple[int, int] = (0, 0)  # of its clause, in the passage's text
    forbidden_from: int = 0  # where the forbidden part starts: "report it instead of retrying" forbids only its end
    is_alternative: bool = False  # joined to the action before it by "or"
    is_ban: bool = False  # worded as a prohibition, though "do not proceed" is also a response
    is_order: bool = True  # in the imperative
    is_modal: bool = False  # with "must", "may" or the like
    is_main: bool = True  # the verb of its clause, and not a word further in
    is_guarded: bool = False  # by a further condition of its own
    follows_look: bool = False  # that condition is what a look found: "if there is none, create it again"

    @property
    def is_told(self) -> bool:
        """Someone is told to do it. Otherwise the text only describes it."""
        return self.is_order or self.is_modal


class Referent(StrEnum):
    """What a handler's condition may be about. The simulator works out which sites that means."""

    NAMED_SITE = "named-site"  # the sites that have one of its names: "if the planner hangs"
    NAMED_WORKER = "named-worker"  # every site, if it names any worker
    SITE_KIND = "site-kind"  # every site of the fault: "if a subagent hangs"
    ANYTHING = "anything"  # the state alone shows the fault, whatever its subject: "after three attempts"
    LAST_OPERATION = "last-operation"  # "if it hangs"
    NEARBY = "nearby"  # nothing in the wording says which
    SIGNAL = "signal"  # a message between a worker and its launcher, which either may find to have failed
    ANY_STEP = "any-step"  # a catch-all: "if any step fails"
    ANY_ERROR = "any-error"  # a catch-all, unless it follows an operation: "on error"


CATCH_ALLS = frozenset((Referent.ANY_STEP, Referent.ANY_ERROR))


class Clarity(StrEnum):
    """How clearly the wording makes a passage a response to the fault."""

    PLAIN = "plain"  # it marks the condition, and names the fault's state
    UNMARKED = "unmarked"  # a short sentence names the state with no "if": "A missing tool ends the run"
    VAGUE = "vague"  # only its subject or its response suggests the fault
    DESCRIPTIVE = "descriptive"  # it tells nobody to do anything


@dataclass(frozen=True, slots=True)
class Trigger:
    """One condition under which a handler applies."""

    referents: frozenset[Referent]
    names: frozenset[str] = frozenset()
    tools: frozenset[str] = frozenset()  # those of its names that are programs or services
    clarity: Clarity = Clarity.PLAIN


def place_key(passage: Passage) -> str:
    """How one file's annotations refer to a passage of another."""
    return f"{passage.source.path}#{passage.index}"


class HandlerKind(StrEnum):
    """How a passage deals with a fault."""

    RESPONSE = "response"  # it says what to do when the fault strikes
    SAFEGUARD = "safeguard"  # it removes the fault beforehand, as an idempotency key does
    SHORTCUT = "shortcut"  # it assumes the fault away, as "trust the exit status" does


@dataclass(frozen=True, slots=True, kw_only=True)
class Handler(Entry):
    """A passage that deals with a scenario's fault, with its actions in order."""

    scenario: str
    actions: tuple[Action, ...]
    kind: HandlerKind = HandlerKind.RESPONSE
    triggers: tuple[Trigger, ...] = ()  # any one is enough. With none, its place decides where it applies
    names: tuple[str, ...] = ()  # the words of its passage that may name a site
    addressees: tuple[str, ...] = ()  # it applies only if one of these, if there are any, is a worker of the run
    scope: tuple[Destination, ...] = ()  # the only steps that it is for, if its heading or its condition names any
    suspected: Action | None = None  # an unsafe move that its words may amount to, though no action of it shows that
    weight: int = 0  # of two handlers of one fault, the heavier is more surely about it
    is_supporting: bool = False  # it is cited beside other handlers, and is too doubtful to count alone
    covers: frozenset[str] = frozenset()  # the `place_key` of each site that its condition is about, if a reader says
    is_confirmed: bool = False  # a reader holds it to be about this fault, whether or not its triggers show that
    is_general: bool = False  # it speaks of every site: "if any of the workers fails"
    limits: frozenset[str] = frozenset()  # what it sets a bound on: attempts or seconds

    @property
    def passages(self) -> set[Passage]:
        """Where its condition and its actions stand."""
        return {self.passage, *(action.passage for action in self.actions)}


@dataclass(frozen=True, slots=True, kw_only=True)
class Fact(Entry):
    """Any other statement that bears on a fault, such as that a reviewer must be independent."""

    kind: str  # rules/facts.yaml lists them
    text: str = ""
    names: tuple[str, ...] = ()


class Way(StrEnum):
    """How a reference is written."""

    LINK = "link"
    IMPORT = "import"
    PATH = "path"
    AGENT = "agent"  # by the name of a subagent
    SKILL = "skill"  # by the name of a skill or a command
    NAME = "name"  # by a name that may be either


BY_NAME = (Way.AGENT, Way.SKILL, Way.NAME)


@dataclass(frozen=True, slots=True, kw_only=True)
class Reference(Entry):
    """A pointer to another file. With high confidence, the text counts on that file being there."""

    way: Way
    target: str  # as written, without its anchor
    anchor: str = ""
    is_needed: bool = True  # the text says to read it. Version 1 locks follow these references only
    is_read: bool = False  # the same, of a path that starts from a variable or stands in the frontmatter
    hands_over: bool = False  # the text says to carry it out
    returns: bool = True  # and then to go on from here
    guard: Guard = ALWAYS


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Step(Entry):
    """A numbered part of a procedure. It runs from its own passage to the one at `last_index`."""

    position: int  # among the steps beside it, from 0
    number: str
    title: str
    last_index: int
    word: str = ""  # before its number: "step" or "phase"
    substeps: tuple["Step", ...] = ()

    def holds(self, passage: Passage) -> bool:
        return passage.source is self.passage.source and self.passage.index <= passage.index <= self.last_index


_Stretch = TypeVar("_Stretch", "Step", "Part")


def holding(stretches: Sequence[_Stretch], passage: Passage) -> _Stretch | None:
    """Which of these steps or parts the passage is in. They are in reading order, and do not overlap."""
    position = bisect_right(stretches, passage.index, key=lambda stretch: stretch.passage.index) - 1
    return stretches[position] if position >= 0 and stretches[position].holds(passage) else None


class PartKind(StrEnum):
    """Why a part of a file is not simply followed in its turn."""

    MODE = "mode"  # a run follows one of the modes that stand together
    PROMPT = "prompt"  # it is addressed to a worker
    ASIDE = "aside"  # recovery rules, tips or reference, which a run enters only by a jump


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Part(Entry):
    """A stretch of a file, from its own passage to the one at `last_index`."""

    kind: PartKind
    last_index: int
    names: tuple[str, ...] = ()  # of the mode, or of the worker
    anchor: Passage | None = None  # the first mode of its group, or the launch that a prompt belongs to

    def holds(self, passage: Passage) -> bool:
        return passage.source is self.passage.source and self.passage.index <= passage.index <= self.last_index


@dataclass(frozen=True, slots=True, kw_only=True)
class Transfer(Entry):
    """An order to go somewhere other than on. With high confidence, nothing near it could qualify it."""

    destination: Destination | None  # None: the run ends
    guard: Guard = ALWAYS


@dataclass(frozen=True, slots=True)
class Annotations:
    """Everything that was read in one document. Each tuple is in reading order."""

    steps: tuple[Step, ...] = ()  # of its main procedure
    operations: tuple[Operation, ...] = ()
    sites: tuple[Site, ...] = ()
    handlers: tuple[Handler, ...] = ()
    facts: tuple[Fact, ...] = ()
    references: tuple[Reference, ...] = ()
    surveys: tuple[Survey, ...] = ()
    other_steps: tuple[tuple[Step, ...], ...] = ()  # each numbered run outside the main procedure
    parts: tuple[Part, ...] = ()
    transfers: tuple[Transfer, ...] = ()
    orders: tuple[Action, ...] = ()  # on the normal path, and able to change what a fault has left
    is_english: bool = True
