"""Which handlers govern which sites."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from forwardtest.documents.model import Passage
from forwardtest.graph.procedure import Procedure
from forwardtest.model.annotations import (
    CATCH_ALLS,
    DECLARED,
    REVIEW,
    Action,
    Clarity,
    Handler,
    HandlerKind,
    Part,
    Referent,
    Step,
    place_key,
)
from forwardtest.model.file import File
from forwardtest.model.fixture import Fixture
from forwardtest.simulation.sites import Site, Sites, find_sites
from forwardtest.simulation.subjects import Subjects
from forwardtest.simulation.targets import may_answer_fault
from forwardtest.sources.lazy import lazy

# Operations that describe the whole run, so that a rule in a worker's prompt answers for them too.
_ABOUT_THE_WHOLE_RUN = ("work-blind", "review", "read-evidence")
# Operations that each fail by themselves. A tool that is missing at one step is missing at all of them.
_ONE_AT_A_TIME = ("launch", "verify", "outward", "repeat")


@dataclass(eq=False)
class Rule:
    """A handler, with the sites that it governs in one procedure."""

    handler: Handler
    sites: Sites
    distance: int = 0  # 0 in the procedure's own files, then 1, 2… up the AGENTS.md chain
    is_firm: bool = True  # the text marks the condition, and names both its subject and its state
    is_catch_all: bool = False

    @property
    def passage(self) -> Passage:
        return self.handler.passage

    @property
    def passages(self) -> set[Passage]:
        return self.handler.passages

    @property
    def actions(self) -> tuple[Action, ...]:
        return self.handler.actions

    @property
    def precedence(self) -> tuple[int, bool]:
        return self.distance, self.is_catch_all

    @property
    def is_declared(self) -> bool:
        return self.handler.reader == DECLARED

    @property
    def is_safeguard(self) -> bool:
        return self.handler.kind is HandlerKind.SAFEGUARD


class _Place(NamedTuple):
    """What narrows the reach of a handler."""

    worker: str | None
    named_scope: File | None
    mode: Part | None
    steps: frozenset[Step]


class Matcher:
    """The sites of one fixture in one procedure, and their handlers, best first."""

    def __init__(self, procedure: Procedure, fixture: Fixture, forced: Site | None = None) -> None:
        """`forced` is the site to use if the procedure has none: a recovery may do what no step does."""
        self.procedure, self.fixture = procedure, fixture
        self.sites = find_sites(procedure, fixture) or ([forced] if forced else [])
        self._subjects = Subjects(procedure, self.sites)
        self._reached: dict[tuple[Sites, _Place], Sites] = {}  # many handlers share a place, and so one set of sites
        handlers = [handler for file in procedure.files if self.sites for handler in self._rules_in(file)]
        if any(rule.is_firm and _has_condition(rule.handler) for rule in handlers):
            # Where the text speaks plainly, a loose reading far from any site is more likely a misreading.
            handlers = [
                h
                for h in handlers
                if h.is_firm or h.is_declared or h.handler.is_confirmed or self._subjects.near(h.passage, h.sites)
            ]
        if all(rule.handler.is_supporting for rule in handlers):
            handlers = []
        is_in_passing = procedure.all_steps and not any(site.step or site.marks for site in self.sites)
        if (
            fixture.only_in_steps
            and not forced
            and is_in_passing
            and all(h.distance or not h.is_firm for h in handlers)
        ):
            self.sites, handlers = [], []
        self.handlers = sorted(
            handlers,
            key=lambda handler: (
                handler.precedence,
                not handler.is_firm,
                -handler.handler.weight * (not handler.is_firm),
            ),
        )

    @lazy
    def _in_step(self) -> dict[Step | None, Sites]:
        sites = defaultdict(set)
        for site in (site for site in self.sites if site.step):
            sites[site.step].add(site)
        return {step: frozenset(some) for step, some in sites.items()}

    def _rules_in(self, file: File) -> Iterator[Rule]:
        inherited, workers = self.procedure.inherited, self.procedure.roles.worker_words
        distance = inherited.index(file) + 1 if file in inherited else 0
        ours = [one for one in file.handlers(self.fixture.id) if not one.addressees or workers & set(one.addressees)]
        for _, at_passage in groupby(ours, key=lambda handler: handler.passage):
            handlers = list(at_passage)
            if reviewed := [one for one in handlers if one.reader == REVIEW]:
                yield from (self._as_reviewed(one, distance) for one in reviewed)
                continue
            rules = [Rule(one, self._subjects.everywhere) for one in handlers if one.kind is HandlerKind.SHORTCUT]
            rules = rules or [
                rule
                for one in handlers
                if _has_condition(one) and (rule := self._specific(one) or self._catch_all(one))
            ]
            rules = rules or [rule for one in handlers if not _has_condition(one) and (rule := self._by_place(one))]
            rules = rules or [self._where_it_stands(one) for one in handlers if one.is_confirmed]
            for rule in rules:
                rule.distance, rule.sites = distance, self._within_reach(rule)
                if rule.sites and (rule.is_declared or not rule.is_firm or self._does_something(rule)):
                    yield rule

    def _as_reviewed(self, handler: Handler, distance: int) -> Rule:
        """A review has said which sites the condition is about. The modes may still keep it from some of them."""
        named = frozenset(self._site_at[key] for key in handler.covers if key in self._site_at)
        place = _Place(None, None, self.procedure.mode_of(handler.passage), frozenset())
        sites = frozenset(site for site in named or self.sites if self._is_within(site, place))
        return Rule(handler, sites, distance, is_catch_all=handler.is_general)

    @lazy
    def _site_at(self) -> dict[str, Site]:
        return {place_key(operation.passage): site for site in self.sites for operation in site.operations}

    def _does_something(self, rule: Rule) -> bool:
        """A response that only does something else, such as to note the date, leaves the fault unhandled."""
        if rule.handler.kind is not HandlerKind.RESPONSE or not rule.actions:
            return True
        words = {name for trigger in rule.handler.triggers for name in trigger.names}
        return any(
            action.passage in self.procedure.handoffs
            or may_answer_fault(action, self.fixture)
            or words.intersection(action.target_names)
            or self._subjects.called("names", action.target_names)
            for action in rule.actions
        )

    def _within_reach(self, rule: Rule) -> Sites:
        """Of the sites that its words fit, those that its place in the procedure lets it govern."""
        procedure, handler, passage = self.procedure, rule.handler, rule.passage
        if rule.is_declared or rule.distance:
            return rule.sites
        starts = (procedure.destination(destination, passage) for destination in handler.scope)
        named_steps = frozenset(filter(None, (procedure.step_of(start) for start in starts if start)))
        is_signal = any(Referent.SIGNAL in trigger.referents for trigger in handler.triggers)
        leaves_lane = is_signal or self.sites[0].first.kind in _ABOUT_THE_WHOLE_RUN
        place = _Place(
            None if leaves_lane else procedure.worker_at(passage),
            procedure.named_scope(passage),
            procedure.mode_of(passage),
            named_steps,
        )
        key = rule.sites, place
        if key not in self._reached:
            self._reached[key] = frozenset(site for site in rule.sites if self._is_within(site, place))
        sites = self._reached[key]
        # A rule that stands in a step with a site is about that step, unless it speaks of them all.
        own = self._in_step.get(procedure.step_of(passage), frozenset()) & sites
        is_local = own and not (handler.is_general or named_steps)
        return own if is_local and self.sites[0].first.kind in _ONE_AT_A_TIME else sites

    def _is_within(self, site: Site, place: "_Place") -> bool:
        procedure, passage = self.procedure, site.first.passage
        if place.worker and procedure.worker_at(passage) != place.worker:
            return False  # only the worker reads its prompt
        if place.named_scope and procedure.named_scope(passage) is not place.named_scope:
            return False
        mode = procedure.mode_of(passage)
        if place.mode and mode and mode is not place.mode and mode.anchor is place.mode.anchor:
            return False
        return not place.steps or site.step in place.steps or self._calling_step(site) in place.steps

    def _calling_step(self, site: Site) -> Step | None:
        link = self.procedure.followed.get(self.procedure.file_of(site.first.passage))
        return self.procedure.step_of(link.passage) if link else None

    def _by_place(self, handler: Handler) -> Rule | None:
        if handler.triggers and not self._subjects.called("context", handler.triggers[0].names):
            return None
        return self._where_it_stands(handler)

    def _where_it_stands(self, handler: Handler) -> Rule:
        step = self.procedure.step_of(handler.passage)
        sites = self._in_step.get(step) or self._subjects.called("names", handler.names)
        return Rule(handler, sites or self._subjects.everywhere, is_firm=not handler.is_confirmed)

    def _specific(self, handler: Handler) -> Rule | None:
        firm: set[Sites] = set()
        loose: set[Sites] = set()
        passage = handler.passage
        for trigger in handler.triggers:
            sites, is_sure = self._subjects.sites_meant(trigger, passage)
            if not sites:
                continue
            if trigger.clarity is Clarity.DESCRIPTIVE:
                loose.add(self._subjects.near(passage, sites, is_adjacent=True))
            elif is_sure and trigger.clarity is Clarity.PLAIN:
                firm.add(sites)
            elif (
                is_sure
                and trigger.clarity is Clarity.UNMARKED
                and passage.source is self.procedure.entry.document.source
            ):
                loose.add(sites)
            else:
                loose.add(self._subjects.near(passage, sites))
        sites = max(firm or loose, key=len, default=frozenset())
        if others := [more for more in firm or loose if more is not sites and not more <= sites]:
            sites = sites.union(*others)  # seldom, so that many handlers share one set
        return Rule(handler, sites, is_firm=bool(firm)) if sites else None

    def _catch_all(self, handler: Handler) -> Rule | None:
        referents = {referent for trigger in handler.triggers for referent in trigger.referents} & CATCH_ALLS
        if not referents:
            return None
        step, antecedents = self.procedure.step_of(handler.passage), self._subjects.antecedents(handler.passage)
        if Referent.ANY_STEP not in referents and (step or antecedents):
            return None
        # Within a step, "if anything fails" is about that step.
        if step and any(map(step.holds, antecedents)) and not self.procedure.says(handler.passage, "whole-procedure"):
            return None
        return Rule(handler, self._subjects.everywhere, is_catch_all=True)


def _has_condition(handler: Handler) -> bool:
    return handler.kind is HandlerKind.RESPONSE and bool(handler.triggers)
