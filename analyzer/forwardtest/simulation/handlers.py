"""Which passages respond to a fault, and at which sites."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain

from forwardtest.documents.model import Kind, Passage
from forwardtest.graph.file import File
from forwardtest.graph.operations import Operation
from forwardtest.graph.procedure import Procedure
from forwardtest.graph.steps import Step
from forwardtest.language.grammar import Form
from forwardtest.language.model import ADVERSE_STATE, UNKNOWN_STATE, Action, Condition, Directive, Force
from forwardtest.language.reading import Reading
from forwardtest.simulation.declarations import HANDLES, NOT_A_HANDLER, Declaration
from forwardtest.simulation.fixtures import ANYTHING, Description, Fixture
from forwardtest.simulation.sites import Site, Sites, find_sites
from forwardtest.simulation.subjects import Subjects
from forwardtest.sources.lazy import lazy

_BRIEF = 26  # words
_CATCH_ALL_FORMS = frozenset((Form.LEADING, Form.TRAILING, Form.LABEL, Form.HEADING, Form.LISTED, Form.UNLESS))


@dataclass(eq=False)
class Handler:
    passage: Passage
    actions: list[Action]
    sites: Sites
    form: Form = Form.NONE  # NONE: a safeguard or a declaration
    distance: int = 0  # 0 in the procedure's own files, then 1, 2… up the AGENTS.md chain
    is_firm: bool = True  # the text marks the condition, and names both its subject and its state
    is_catch_all: bool = False
    is_declared: bool = False
    is_shortcut: bool = False

    @property
    def passages(self) -> set[Passage]:
        """Where the condition and its actions stand."""
        return {self.passage, *(action.passage for action in self.actions)}

    @property
    def precedence(self) -> tuple[int, bool]:
        return self.distance, self.is_catch_all

    @property
    def is_safeguard(self) -> bool:
        return self.form is Form.NONE and not (self.is_declared or self.is_shortcut)


def _whatever_the_subject(file: File, fixture: Fixture) -> set[int]:
    """The passages that could be a safeguard, a shortcut or a catch-all."""
    found = file.index.holding(
        f"@{kind}" for kind in (*fixture.safeguards, *fixture.named_safeguards, *fixture.shortcuts)
    )
    return (
        found | file.index.describing({"failed"}, _CATCH_ALL_FORMS, fixture.responses) if fixture.catch_all else found
    )


def could_respond(file: File, fixture: Fixture, actions: Iterable[str]) -> bool:
    """False if the file's words show that no handler in it has one of these actions."""
    answered = set[int]().union(*map(file.index.answered_with, actions))
    described = (file.index.describing(one.states, one.forms, one.responses) for one in fixture.conditions)
    return bool(answered) and any(map(answered.intersection, chain(described, [_whatever_the_subject(file, fixture)])))


class Matcher:
    """The sites of one fixture in one procedure, and their handlers, best first."""

    def __init__(
        self,
        procedure: Procedure,
        fixture: Fixture,
        declarations: Sequence[Declaration] = (),
        forced: Site | None = None,
    ) -> None:
        """`forced` is the site to use if the procedure has none: a recovery may do what no step does."""
        self.procedure, self.fixture = procedure, fixture
        self._declared = [d.passage for d in declarations if (d.verb, d.scenario) == (HANDLES, fixture.id)]
        self._disowned = {d.passage for d in declarations if (d.verb, d.scenario) == (NOT_A_HANDLER, fixture.id)}
        self._subjects = Subjects(procedure, [])
        self.sites = find_sites(procedure, fixture) or self._implied_sites() or ([forced] if forced else [])
        self._subjects = Subjects(procedure, self.sites)
        handlers = [handler for file in procedure.files if self.sites for handler in self._handlers_in(file)]
        if any(handler.is_firm and handler.form is not Form.NONE for handler in handlers):
            # Where the text speaks plainly, a loose reading far from any site is more likely a misreading.
            handlers = [h for h in handlers if h.is_firm or h.is_declared or self._subjects.near(h.passage, h.sites)]
        is_in_passing = procedure.steps and not any(site.first.step for site in self.sites)
        if (
            fixture.only_in_steps
            and not forced
            and is_in_passing
            and all(h.distance or not h.is_firm for h in handlers)
        ):
            self.sites, handlers = [], []
        self.handlers = sorted(handlers, key=lambda handler: (handler.precedence, not handler.is_firm))

    def _implied_sites(self) -> list[Site]:
        """A file that says what to do when a worker cannot start has a worker, even if we missed its launch."""
        procedure = self.procedure
        declared = (passage for passage in self._declared if procedure.file_of(passage) in procedure.own_files)
        proving = [one for one in self.fixture.conditions if one.proves_site]
        implying = (
            directive.passage
            for reading in self._readings(procedure.entry, proving)
            for directive in reading.directives
            for condition, description in self._described(directive)
            if description.proves_site and (condition.subject.classes | {ANYTHING}) & description.subjects
            if self._responds(directive, condition, description)
        )
        passage = next(declared, None) or next(implying, None)
        return [Site([Operation(self.fixture.strikes[0], passage, procedure.step_of(passage))])] if passage else []

    def _readings(self, file: File, descriptions: Iterable[Description], known: Iterable[int] = ()) -> list[Reading]:
        """Those at the known positions, and those that could fit one of the descriptions, in order."""
        found = set(known)
        for one in descriptions:
            candidates = file.index.describing(one.states, one.forms, one.responses) - found
            found.update([n for n in candidates if self._subjects.may_mean(file, file.readings[n], one.subjects)])
        return [file.readings[position] for position in sorted(found)]

    def _described(self, directive: Directive) -> list[tuple[Condition, Description]]:
        """Each of a directive's conditions that may be this fault."""
        states = [condition.state for condition in directive.conditions]
        return [
            (condition, description)
            for condition in directive.conditions
            for description in self.fixture.descriptions_of(condition.state)
            if condition.form in description.forms
            and not (
                description.not_about and description.not_about.intersection((*states, *condition.subject.classes))
            )
        ]

    def _responds(self, directive: Directive, condition: Condition, description: Description) -> bool:
        responses = self._responses(directive)
        # Where no "if" marks the condition, only a recognizable response shows that it is one.
        is_unmarked = condition.form in (Form.EMBEDDED, Form.HEADING)
        return not responses.isdisjoint(description.responses or (self.fixture.responses if is_unmarked else responses))

    def _responses(self, directive: Directive) -> set[str]:
        """The kinds of thing that it tells this run to do."""
        is_title = directive.form is Form.LABEL and all(action.is_guarded for action in directive.actions)
        if (
            directive.passage.kind is Kind.FIELD
            or self._is_foreign(directive)
            or (is_title and not directive.names_fault)
        ):
            return set()
        allowed = (action for action in directive.actions if action.force is not Force.MUST_NOT)
        # A verb that the lexicon lacks is a response only if someone is told to do it.
        return {a.kind for a in allowed if a.kind != "other" or (a.is_told and a.force is Force.MUST)}

    def _is_foreign(self, directive: Directive) -> bool:
        """Whether it tells something other than one of this run's roles what to do."""
        actors = [action.actor for action in directive.actions if action.passage is directive.passage]
        return directive.is_foreign or (bool(actors) and not any(map(self.procedure.roles.include, actors)))

    @lazy
    def _in_step(self) -> dict[Step | None, Sites]:
        return {site.first.step: frozenset([site]) for site in self.sites if site.first.step}

    def _handlers_in(self, file: File) -> Iterator[Handler]:
        inherited = self.procedure.inherited
        distance = inherited.index(file) + 1 if file in inherited else 0
        declared = {passage.index for passage in self._declared if passage.source is file.document.source}
        for reading in self._readings(
            file, self.fixture.conditions, declared | _whatever_the_subject(file, self.fixture)
        ):
            if reading.passage in self._disowned:
                continue
            conditional = (directive for directive in reading.directives if directive.conditions)
            found = [handler for d in conditional if (handler := self._specific(d) or self._catch_all(d))]
            found = self._shortcuts(reading) or found
            is_declared = reading.passage in self._declared
            if not found and (is_declared or self._is_safeguard(reading)):
                step = self.procedure.step_of(reading.passage)
                sites = self._in_step.get(step) or self._subjects.called("names", reading.names)
                actions = dict.fromkeys(action for directive in reading.directives for action in directive.actions)
                found = [Handler(reading.passage, list(actions), sites or self._subjects.everywhere)]
            yield from (replace(handler, distance=distance, is_declared=is_declared) for handler in found)

    def _shortcuts(self, reading: Reading) -> list[Handler]:
        """An order that assumes the fault away is played as the action that it amounts to."""
        meant = self.fixture.shortcuts
        kinds = [meant[m.kind] for m in (reading.mentions if meant else ()) if m.kind in meant and not m.is_negated]
        own = [a for d in reading.directives for a in d.actions if a.passage is reading.passage] if kinds else []
        if not own or any(map(self._is_foreign, reading.directives)):
            return []
        action = replace(own[0], kind=kinds[0], force=Force.MUST, is_guarded=False)
        return [Handler(reading.passage, [action], self._subjects.everywhere, is_shortcut=True)]

    def _is_safeguard(self, reading: Reading) -> bool:
        for mention in reading.mentions if self.fixture.safeguards or self.fixture.named_safeguards else ():
            is_named = mention.kind in self.fixture.named_safeguards and self._subjects.called("context", mention.names)
            if (is_named or mention.kind in self.fixture.safeguards) and not mention.is_negated:
                return reading.passage.kind is not Kind.FIELD and not any(map(self._is_foreign, reading.directives))
        return False

    def _specific(self, directive: Directive) -> Handler | None:
        firm: set[Sites] = set()
        loose: set[Sites] = set()
        for condition, description in self._described(directive):
            sites, is_sure = self._subjects.sites_meant(condition, description.subjects)
            if not sites or not self._responds(directive, condition, description):
                continue
            own = [action for action in directive.actions if action.passage is directive.passage] or directive.actions
            is_told = any(action.is_told for action in own) or directive.passage.kind is not Kind.SENTENCE
            is_plain = is_sure and condition.state not in (UNKNOWN_STATE, ADVERSE_STATE)
            if not is_told and condition.form is not Form.LEADING:  # most likely a description
                loose.add(self._subjects.near(directive.passage, sites, is_beside=False))
            elif is_plain and condition.form not in (Form.EMBEDDED, Form.OPTIONAL):
                firm.add(sites)
            elif (
                is_plain
                and (condition.subject.classes or not condition.subject.is_bare)
                and self._is_brief(directive.passage)
            ):
                loose.add(sites)
            else:
                loose.add(self._subjects.near(directive.passage, sites))
        sites = max(firm or loose, key=len, default=frozenset())
        if others := [more for more in firm or loose if more is not sites and not more <= sites]:
            sites = sites.union(*others)  # seldom, so that many handlers share one set
        return (
            Handler(directive.passage, directive.actions, sites, directive.form, is_firm=bool(firm)) if sites else None
        )

    def _is_general(self, condition: Condition) -> bool:
        """It says "anything", or says "on error" with no operation in sight."""
        is_adrift = not condition.subject.classes and not self._subjects.antecedents(condition.passage)
        return "any-step" in condition.subject.classes or (is_adrift and not self.procedure.step_of(condition.passage))

    def _catch_all(self, directive: Directive) -> Handler | None:
        failures = (c for c in directive.conditions if c.state == "failed" and c.form in _CATCH_ALL_FORMS)
        if not self.fixture.catch_all or not any(c.subject.is_bare and self._is_general(c) for c in failures):
            return None
        # Within a step, "if anything fails" is about that step.
        step = self.procedure.step_of(directive.passage)
        is_local = step and any(map(step.holds, self._subjects.antecedents(directive.passage)))
        is_local = is_local and "@whole-procedure" not in self.procedure.reading_of(directive.passage).classes
        if is_local or self._responses(directive).isdisjoint(self.fixture.responses):
            return None
        return Handler(
            directive.passage, directive.actions, self._subjects.everywhere, directive.form, is_catch_all=True
        )

    def _is_brief(self, passage: Passage) -> bool:
        """A short sentence of the entry file. Other files were not written with these sites in mind."""
        return passage.source is self.procedure.entry.document.source and len(passage.text.split()) <= _BRIEF
