"""What a probe found. The fields are those of the JSON report: see reports/probe.schema.json."""

from dataclasses import asdict, dataclass, field
from typing import Any

from forwardtest.model.verdicts import GAP, UNSAFE
from forwardtest.report.completeness import FileIdentity, Unresolved

HEAD = {"schema": 1, "simulation": True}  # of the JSON


@dataclass(frozen=True, kw_only=True)
class Quote:
    """The user's own words, and where they stand."""

    path: str
    line: int
    end_line: int
    text: str


@dataclass(frozen=True, kw_only=True)
class RoleQuote(Quote):
    """A quotation that is addressed to a role."""

    role: str


@dataclass(frozen=True, kw_only=True)
class Related(Quote):
    """A passage that binds a recovery without being part of the response."""

    kind: str  # "ban" or "rule"


@dataclass(frozen=True, kw_only=True)
class Event(RoleQuote):
    """One point on a simulated path."""

    event: str


@dataclass(frozen=True, kw_only=True)
class SiteVerdict(Quote):
    """The verdict at one place where the fault can strike."""

    verdict: str
    step: str | None
    response: Quote | None = None  # the passage that decides the verdict


@dataclass(frozen=True, kw_only=True)
class Gap(Quote):
    """Something that the text leaves open."""

    kind: str
    material: bool
    confidence: str = "high"
    step: str | None
    message: str  # the question left unanswered
    suggestion: str
    accepted: str | None = None  # the reason, if the settings accept it

    @property
    def question(self) -> tuple[str | int, ...]:
        """What it asks, and where. A response may leave one thing open for several faults, whatever each suggests."""
        return self.path, self.line, self.message, self.suggestion if self.kind == "no-handler" else ""

    @property
    def is_counted(self) -> bool:
        return self.confidence == "high" and not self.accepted


@dataclass(frozen=True, kw_only=True)
class Violation(Quote):
    """The passage that breaks an invariant."""

    invariant: str
    message: str
    confidence: str = "high"


@dataclass(frozen=True, kw_only=True)
class CorrectionUsed(Quote):
    """A correction or a note from the settings, with the passage that it is tied to."""

    kind: str
    scenario: str
    reason: str


@dataclass(frozen=True)
class Owner:
    """What one role must do or owns."""

    role: str
    owns: str


@dataclass(frozen=True)
class Effort:
    """What a run with no fault takes."""

    steps: int
    launches: int
    human_interventions: int


@dataclass(frozen=True)
class Tax:
    """What an episode needs beyond its fault-free control."""

    steps_repeated: int
    launches: int
    human_interventions: int


@dataclass(frozen=True, kw_only=True)
class Recovery:
    """One way through one response, at one site."""

    site: Quote
    response: Quote
    cause: str
    recovery_path: str | None  # None: it is unsafe
    fallback_path: str | None  # what it turns to if that path does not work
    reentry: Quote | None  # None: the run ends
    preserved: list[str]
    label: str | None
    control: Effort
    tax: Tax


@dataclass(frozen=True, kw_only=True)
class SecondFault:
    """What follows when another fault strikes part of the way through a recovery."""

    scenario: str
    first_response: Quote
    after: list[str]  # the moves of the first response that were made before it struck
    verdict: str
    response: Quote | None
    breaks: str | None
    survived: list[str]
    lost: list[str]
    confidence: str = "high"  # in `breaks`


@dataclass
class Exploration:
    """The second faults injected into a result's recoveries."""

    bound: int
    exhaustive: bool
    episodes: list[SecondFault]


@dataclass
class Result:
    """One scenario in one procedure."""

    scenario: str
    verdict: str
    confidence: str = "high"
    read_by: str = "rules"
    coverage: str = "none"
    declared: bool = False
    can_continue: bool | None = None
    can_publish: bool | None = None
    sites: list[SiteVerdict] = field(default_factory=list)
    episode: list[Event] = field(default_factory=list)
    owners: list[Owner] = field(default_factory=list)
    gates: list[Quote] = field(default_factory=list)
    next_steps: list[RoleQuote] = field(default_factory=list)
    prohibited: list[RoleQuote] = field(default_factory=list)
    gaps: list[Gap] = field(default_factory=list)
    violations: list[Violation] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    recoveries: list[Recovery] = field(default_factory=list)
    second_faults: Exploration | None = None
    related: list[Related] = field(default_factory=list)

    @property
    def is_unsafe(self) -> bool:
        """At any depth that was explored."""
        seconds = self.second_faults.episodes if self.second_faults else ()
        return self.verdict == UNSAFE or any(second.verdict == UNSAFE for second in seconds)

    @property
    def is_sure(self) -> bool:
        return self.confidence == "high"

    @property
    def is_question(self) -> bool:
        """Whether it, or a gap of it, may be a misreading."""
        return (not self.is_sure and self.verdict != GAP) or any(
            gap.confidence != "high" and not gap.accepted for gap in self.gaps
        )

    @property
    def breach_confidences(self) -> list[str]:
        """Of each breach, at any depth."""
        seconds = self.second_faults.episodes if self.second_faults else ()
        return [one.confidence for one in self.violations] + [one.confidence for one in seconds if one.breaks]

    @property
    def is_surely_unsafe(self) -> bool:
        return "high" in self.breach_confidences

    def quotes(self) -> list[Quote]:
        seconds = self.second_faults.episodes if self.second_faults else ()
        return [
            *(quote for one in self.recoveries for quote in (one.response, one.reentry) if quote),
            *(quote for one in seconds for quote in (one.first_response, one.response) if quote),
            *filter(None, (site.response for site in self.sites)),
            *self.sites,
            *self.episode,
            *self.gates,
            *self.next_steps,
            *self.prohibited,
            *self.related,
            *self.gaps,
            *self.violations,
        ]


@dataclass
class StepSummary:
    """A step and its sub-steps."""

    title: str
    line: int
    steps: list["StepSummary"]


@dataclass(frozen=True, kw_only=True)
class Unread:
    """A file or a name that is referred to and was not read."""

    target: str
    reason: str
    path: str
    line: int


@dataclass
class ProcedureReport:
    """One procedure's files, steps and results."""

    path: str
    analysed: bool
    files: list[str]
    unread: list[Unread]
    steps: list[StepSummary]
    results: list[Result]
    review: str = "none"  # its stored review is "current" and was used, or "stale"


@dataclass(frozen=True)
class Scenario:
    """A fault, as the report describes it."""

    id: str
    title: str
    fault: str
    distinction: str
    suite: str


@dataclass(frozen=True)
class UnmetExpectation:
    """An `[[expect]]` of the settings that does not hold."""

    path: str
    scenario: str
    found: str
    config: str


@dataclass(frozen=True)
class Acceptance:
    """The one-line answer, and the counts behind it."""

    question: str
    answer: str
    accepted: bool
    unsafe: int
    material_gaps: int
    minor_gaps: int
    unsure: int = 0  # results that are put as questions, and left out of the counts above


@dataclass(frozen=True)
class Validation:
    """How many quotations were checked against the hashed bytes."""

    quotations: int
    mismatches: int


@dataclass
class Report:
    """The result of `forwardtest.probe`."""

    acceptance: Acceptance
    files: list[FileIdentity]
    scenarios: list[Scenario]
    procedures: list[ProcedureReport]
    unmet_expectations: list[UnmetExpectation]
    validation: Validation
    notices: list[str]
    errors: list[str]
    date: str | None = None
    complete: bool = True  # everything that work is handed to was found, read and understood
    unresolved: list[Unresolved] = field(default_factory=list)
    corrections: list[CorrectionUsed] = field(default_factory=list)

    def to_dict(self) -> dict[str, Any]:
        """The report as `probe --format json` prints it."""
        return HEAD | asdict(self)
