"""Where a fault can strike, and which passages respond to it there."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from forwardtest.documents.model import Kind, Passage
from forwardtest.graph.library import File
from forwardtest.graph.procedure import Operation, Procedure
from forwardtest.language.conditions import ADVERSE_STATE, UNKNOWN_STATE
from forwardtest.language.grammar import Form
from forwardtest.language.model import Action, Condition, Directive, Force, Mention
from forwardtest.language.reader import names_fault
from forwardtest.simulation.declarations import HANDLES, Declaration
from forwardtest.simulation.fixtures import ANYTHING, NEARBY, PRONOUN, SITE, Description, Fixture

# The operations that "it" can stand for in "if it fails".
_FALLIBLE = ("launch", "verify", "use-tool", "outward", "repeat", "send-work-back")
_PRONOUN_REACH, _NEAR, _SHORT_FILE = 10, 8, 40  # passages
_BRIEF = 26  # words


@dataclass(eq=False)
class Site:
    """The operations of one step that the fault strikes alike."""

    operations: list[Operation]

    @property
    def first(self) -> Operation:
        return self.operations[0]

    @property
    def names(self) -> set[str]:
        return {name for operation in self.operations for name in operation.names}

    @property
    def context(self) -> set[str]:
        return {name for operation in self.operations for name in operation.context}


@dataclass(eq=False)
class Handler:
    passage: Passage
    actions: list[Action]
    sites: list[Site]
    distance: int  # 0 in the procedure's own files, then 1, 2… up the AGENTS.md chain
    form: Form = Form.NONE  # NONE: a safeguard or a declaration
    is_firm: bool = True  # the text marks the condition, and names both its subject and its state
    is_catch_all: bool = False
    is_declared: bool = False

    @property
    def precedence(self) -> tuple[int, bool]:
        return self.distance, self.is_catch_all


def _responds(action: Action) -> bool:
    """A verb that the lexicon lacks is a response only if someone is told to do it."""
    is_told = action.is_order or (action.force is Force.MUST and action.is_modal)
    return action.force is not Force.MUST_NOT and (action.kind != "other" or is_told)


def _is_brief(directive: Directive) -> bool:
    return len(directive.passage.text.split()) <= _BRIEF


@dataclass
class Matcher:
    procedure: Procedure
    fixture: Fixture
    declarations: Sequence[Declaration] = ()
    sites: list[Site] = field(init=False)
    handlers: list[Handler] = field(init=False)

    def __post_init__(self) -> None:
        self.sites = self._find_sites()
        self.handlers = []
        if not self.sites:
            self._take_sites_from_handlers()
        for file in self.procedure.files if self.sites else ():
            self.handlers += self._handlers_in(file)
        if any(handler.is_firm and handler.form is not Form.NONE for handler in self.handlers):
            self.handlers = [h for h in self.handlers if h.is_firm or any(self._is_near(h.passage, site) for site in h.sites)]
        is_in_passing = self.procedure.steps and not any(site.first.step for site in self.sites)
        if self.fixture.only_in_steps and is_in_passing and not any(handler.distance == 0 for handler in self.handlers):
            self.sites, self.handlers = [], []
        self.handlers.sort(key=lambda handler: (handler.precedence, not handler.is_firm))

    def _find_sites(self) -> list[Site]:
        procedure, fixture = self.procedure, self.fixture
        if len(procedure.steps) < fixture.least_steps or not all(map(procedure.operations_of, fixture.requires)):
            return []
        operations = next(filter(None, map(procedure.operations_of, fixture.strikes)), [])
        in_steps = [operation for operation in operations if operation.step]
        if fixture.least_steps:
            # The fault falls between steps, so it needs work in two of them and has one site.
            return [Site(in_steps)] if len({operation.step for operation in in_steps}) > 1 else []
        # An overview that announces what a step does is not a second place where it can fail.
        sites: dict[object, Site] = {}
        for operation in in_steps or operations:
            sites.setdefault(operation.step or operation.passage.heading(), Site([])).operations.append(operation)
        return list(sites.values())

    def _take_sites_from_handlers(self) -> None:
        """A file that says what to do when a worker cannot start has a worker, even if we missed its launch."""
        passages = [d.passage for d in self.declarations if d.verb == HANDLES and d.scenario == self.fixture.id]
        passages = [passage for passage in passages if self.procedure.file_of(passage) in self.procedure.own_files]
        for reading in self.procedure.entry.readings:
            for directive in reading.directives if reading.passage.kind is not Kind.FIELD else ():
                for condition, description in self._described(directive):
                    if description.proves_site and (condition.subjects & description.subjects or ANYTHING in description.subjects):
                        passages.append(reading.passage)
        for passage in passages[:1]:
            self.sites = [Site([Operation(self.fixture.strikes[0], passage, self.procedure.step_of(passage), "", ())])]

    def _described(self, directive: Directive) -> Iterator[tuple[Condition, Description]]:
        """Each of a directive's conditions that may be this fault, if the directive responds to it."""
        if not directive.conditions or self._is_foreign(directive):
            return
        kinds = {action.kind for action in directive.actions if _responds(action)}
        if directive.form is Form.LABEL and all(a.is_guarded for a in directive.actions) and not names_fault(directive):
            return  # the label is only the title of the conditions after it
        for condition in directive.conditions if kinds else ():
            for description in self.fixture.conditions:
                if condition.state not in description.states or condition.form not in description.forms:
                    continue
                # Where no "if" marks the condition, only a recognizable response shows that it is one.
                is_unmarked = condition.form in (Form.EMBEDDED, Form.HEADING)
                wanted = description.responses or (self.fixture.responses if is_unmarked else None)
                about = condition.subjects | {other.state for other in directive.conditions}
                if not about & description.not_about and (not wanted or kinds & wanted):
                    yield condition, description

    def _is_foreign(self, directive: Directive) -> bool:
        """Whether it tells something other than one of this run's roles what to do."""
        actors = [action.actor for action in directive.actions if action.passage is directive.passage]
        return directive.is_foreign or (bool(actors) and not any(map(self.procedure.is_role, actors)))

    def _handlers_in(self, file: File) -> Iterator[Handler]:
        inherited = self.procedure.inherited
        distance = inherited.index(file) + 1 if file in inherited else 0
        declared = [d.passage for d in self.declarations if d.verb == HANDLES and d.scenario == self.fixture.id]
        for reading in file.readings:
            passage = reading.passage
            if passage.kind is Kind.FIELD:
                continue
            found = [handler for directive in reading.directives if (handler := self._handler(directive, distance))]
            safeguards = [mention for mention in reading.mentions if self._is_safeguard(mention)]
            if safeguards and any(map(self._is_foreign, reading.directives)):
                safeguards = []
            if passage in declared:
                found = found or [Handler(passage, self._all_actions(file, passage), self._sites_near(passage), distance)]
                found = [replace(handler, is_declared=True) for handler in found]
            elif safeguards and not found:
                found = [Handler(passage, self._all_actions(file, passage), self.sites, distance)]
            yield from found

    def _is_safeguard(self, mention: Mention) -> bool:
        if mention.kind in self.fixture.named_safeguards:  # it counts only if it names what the site works on
            return not mention.is_negated and any(site.context & set(mention.names) for site in self.sites)
        return mention.kind in self.fixture.safeguards and not mention.is_negated

    @staticmethod
    def _all_actions(file: File, passage: Passage) -> list[Action]:
        directives = file.readings[passage.index].directives
        return list(dict.fromkeys(action for directive in directives for action in directive.actions))

    def _sites_near(self, passage: Passage) -> list[Site]:
        step = self.procedure.step_of(passage)
        return [site for site in self.sites if step and site.first.step is step] or self.sites

    def _handler(self, directive: Directive, distance: int) -> Handler | None:
        firm: list[Site] = []
        loose: list[Site] = []
        for condition, description in self._described(directive):
            sites, is_sure = self._sites_meant(condition, description)
            is_known = condition.state not in (UNKNOWN_STATE, ADVERSE_STATE)
            if is_sure and is_known and condition.form not in (Form.EMBEDDED, Form.OPTIONAL):
                firm += sites
            else:
                is_plain = is_sure and is_known and (condition.subjects or not condition.is_bare)
                loose += [site for site in sites if (is_plain and _is_brief(directive)) or self._is_near(directive.passage, site)]
        if sites := list(dict.fromkeys(firm or loose)):
            return Handler(directive.passage, directive.actions, sites, distance, directive.form, is_firm=bool(firm))
        if self.fixture.catch_all and any(map(self._is_catch_all, directive.conditions)) and not self._is_foreign(directive):
            if any(action.kind in self.fixture.responses and action.force is not Force.MUST_NOT for action in directive.actions):
                return Handler(directive.passage, directive.actions, self.sites, distance, directive.form, is_catch_all=True)
        return None

    def _is_near(self, passage: Passage, site: Site) -> bool:
        """A loose reading is believed only beside the site, or where a file gathers its recovery rules."""
        file = self.procedure.file_of(passage)
        places = [operation.passage for operation in site.operations if operation.passage.source is passage.source]
        if any(-2 <= passage.index - place.index <= _NEAR for place in places) or len(file.readings) <= _SHORT_FILE:
            return True
        return any("recovery-topic" in file.classes(above) for above in passage.ancestors() if above.level > 1)

    def _is_catch_all(self, condition: Condition) -> bool:
        if condition.state != "failed" or condition.form in (Form.EMBEDDED, Form.OPTIONAL, Form.UNTIL, Form.OTHERWISE):
            return False
        step = self.procedure.step_of(condition.passage)
        is_local = step and any(map(step.holds, self._antecedents(condition.passage)))
        return "any-step" in condition.subjects and condition.is_bare and not is_local

    def _sites_meant(self, condition: Condition, description: Description) -> tuple[list[Site], bool]:
        """The sites that a condition is about, and whether its subject settles that."""
        subjects = description.subjects
        is_kind = bool(condition.subjects & subjects)
        if SITE in subjects and (named := [site for site in self.sites if site.names & condition.names]):
            return named, is_kind or named[0].first.kind in ("launch", "use-tool")
        hints = condition.names if self.sites[0].first.kind == "launch" else condition.names - self.procedure.worker_words
        if SITE in subjects and not is_kind and (hinted := [site for site in self.sites if site.context & hints]):
            return hinted, False
        is_worker = "worker" in subjects and condition.names & self.procedure.worker_words
        if is_kind or is_worker or ANYTHING in subjects:
            return self.sites, True
        if PRONOUN in subjects and condition.is_bare:
            meant = self._antecedents(condition.passage)
            return [site for site in self.sites if any(op.passage in meant for op in site.operations)], True
        return (self.sites if NEARBY in subjects else []), False

    def _antecedents(self, passage: Passage) -> list[Passage]:
        """The nearest operations before a pronoun: in its own sentence, and in the paragraph nearest before."""
        earlier = [
            operation.passage
            for operation in self.procedure.operations_of(*_FALLIBLE, *self.fixture.strikes)
            if operation.passage.source is passage.source
            and operation.passage.index <= passage.index
        ]
        before = [place for place in earlier if place is not passage][-1:]
        step = self.procedure.step_of(passage)
        near = [p for p in before if (step and step.holds(p)) or passage.index - p.index <= _PRONOUN_REACH]
        block = [place for place in earlier if near and place.block == near[0].block]
        return [*block, passage] if passage in earlier else block
