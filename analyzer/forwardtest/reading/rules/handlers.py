"""The passages that deal with each fixture's fault. Which sites they cover is for the simulator to say."""

from collections.abc import Iterable, Iterator, Set
from dataclasses import replace
from functools import cache

from forwardtest.documents.model import Kind, Passage
from forwardtest.model.annotations import (
    Action,
    Clarity,
    Confidence,
    Destination,
    Force,
    Handler,
    HandlerKind,
    Referent,
    Site,
    Trigger,
)
from forwardtest.model.fixture import (
    ADVERSE_STATE,
    ANYTHING,
    NEARBY,
    PRONOUN,
    SITE,
    UNKNOWN_STATE,
    Description,
    Fixture,
    Form,
)
from forwardtest.model.titles import NUMBERED_TITLE
from forwardtest.reading.rules.directives import Condition, Directive, ParsedAction
from forwardtest.reading.rules.jumps import steps_named, steps_titled
from forwardtest.reading.rules.limits import limits_in
from forwardtest.reading.rules.parsed import ParsedFile
from forwardtest.reading.rules.reading import Reading
from forwardtest.reading.rules.targets import as_action, with_pronouns_resolved

_SHORT_SENTENCE = 26  # words
_CATCH_ALL_FORMS = frozenset((Form.LEADING, Form.TRAILING, Form.LABEL, Form.HEADING, Form.LISTED, Form.UNLESS))
_REFERENTS = {
    SITE: Referent.NAMED_SITE,
    "worker": Referent.NAMED_WORKER,
    ANYTHING: Referent.ANYTHING,
    NEARBY: Referent.NEARBY,
}


class HandlerReader:
    """Matches the conditions of one file against fixtures' descriptions of their faults."""

    def __init__(self, file: ParsedFile) -> None:
        self._file = file
        # One passage often serves several fixtures.
        self._as_action = cache(lambda parsed, _is_guarded: as_action(parsed, file))
        self._limits_at = cache(self._find_limits)
        self._responses = cache(self._find_responses)

    def read(self, fixture: Fixture) -> Iterator[Handler | Site]:
        return self._read_at(fixture, self._candidates(fixture))

    def responds_with(self, fixture: Fixture, kinds: Set[str], within: range | None = None) -> bool:
        """Whether any handler of this fault takes an action of these kinds. Only a few passages need be parsed."""
        index = self._file.index
        near = index.holding(f"@{name}" for name in fixture.shortcuts).union(*map(index.answered_with, kinds))
        near = near if within is None else near.intersection(within)
        found = self._read_at(fixture, near & self._candidates(fixture) if near else near)
        return any(action.kind in kinds for one in found if isinstance(one, Handler) for action in one.actions)

    def _read_at(self, fixture: Fixture, positions: set[int]) -> Iterator[Handler | Site]:
        for reading in (self._file.readings[position] for position in sorted(positions)):
            for directive in reading.directives:
                if directive.conditions:
                    yield from self._response(fixture, directive)
            if fixture.shortcuts:
                yield from self._shortcut(fixture, reading)
            if fixture.safeguards or fixture.named_safeguards:
                yield from self._safeguard(fixture, reading)

    def whole_passage(self, scenario: str, passage: Passage, kind: HandlerKind) -> Handler:
        """A handler made of everything that a passage says to do."""
        reading = self._file.readings[passage.index]
        actions = dict.fromkeys(action for directive in reading.directives for action in directive.actions)
        return replace(self._handler(scenario, passage, actions), kind=kind, names=reading.names)

    def _candidates(self, fixture: Fixture) -> set[int]:
        """The passages whose words leave open that they deal with the fault."""
        index = self._file.index
        mechanisms = (*fixture.safeguards, *fixture.named_safeguards, *fixture.shortcuts)
        found = index.holding(f"@{kind}" for kind in mechanisms)
        if fixture.catch_all:
            found |= index.describing({"failed"}, _CATCH_ALL_FORMS, fixture.responses)
        for description in fixture.conditions:
            found |= index.describing(description.states, description.forms, description.responses)
        return found

    def _response(self, fixture: Fixture, directive: Directive) -> Iterator[Handler | Site]:
        triggers, proves_site = [], False
        for condition, description in _fitting_descriptions(fixture, directive):
            referents = _referents(condition, description)
            if referents and self._answers(fixture, directive, condition, description):
                triggers.append(self._trigger(directive, condition, referents))
                is_of_the_kind = not referents.isdisjoint((Referent.SITE_KIND, Referent.ANYTHING))
                proves_site |= description.proves_site and is_of_the_kind
        if fixture.catch_all:
            triggers += self._catch_alls(fixture, directive)
        if not triggers:
            return
        addressees = self._strangers([directive])
        handler = self._handler(fixture.id, directive.passage, directive.actions)
        yield replace(handler, triggers=tuple(dict.fromkeys(triggers)), addressees=addressees)
        if proves_site and self._are_launched_here(addressees):
            # A file that says what to do when a worker cannot start has a worker, even if we missed its launch.
            yield Site(passage=directive.passage, scenario=fixture.id, confidence=Confidence.MEDIUM)

    def _answers(self, fixture: Fixture, directive: Directive, condition: Condition, description: Description) -> bool:
        """Whether it has a response that fits this description of the fault."""
        responses = self._responses(directive)
        if description.responses:
            return not responses.isdisjoint(description.responses)
        if condition.form in (Form.EMBEDDED, Form.HEADING):
            # Where no "if" marks the condition, only a recognizable response shows that it is one.
            return not responses.isdisjoint(fixture.responses)
        return bool(responses)

    def _trigger(self, directive: Directive, condition: Condition, referents: frozenset[Referent]) -> Trigger:
        names = condition.subject.names
        tools = frozenset(name for name in names if self._file.lexicon.is_a(name, "@program", "@service"))
        return Trigger(referents, names, tools, _clarity(directive, condition))

    def _catch_alls(self, fixture: Fixture, directive: Directive) -> Iterator[Trigger]:
        for condition in directive.conditions:
            is_failure = condition.state == "failed" and condition.form in _CATCH_ALL_FORMS
            if not (is_failure and condition.subject.is_bare):
                continue
            if self._responses(directive).isdisjoint(fixture.responses):
                return
            if "any-step" in condition.subject.classes:
                yield Trigger(frozenset([Referent.ANY_STEP]))
            elif not condition.subject.classes:
                yield Trigger(frozenset([Referent.ANY_ERROR]))

    def _shortcut(self, fixture: Fixture, reading: Reading) -> Iterator[Handler]:
        """An order that assumes the fault away is played as the action that it amounts to."""
        mentions = [one for one in reading.mentions if one.kind in fixture.shortcuts and not one.is_negated]
        actions = (action for directive in reading.directives for action in directive.actions)
        first = next((action for action in actions if action.passage is reading.passage), None) if mentions else None
        if first and not any(directive.is_foreign for directive in reading.directives):
            action = replace(first, kind=fixture.shortcuts[mentions[0].kind], force=Force.MUST, is_guarded=False)
            handler = self._handler(fixture.id, reading.passage, [action])
            yield replace(handler, kind=HandlerKind.SHORTCUT, addressees=self._strangers(reading.directives))

    def _safeguard(self, fixture: Fixture, reading: Reading) -> Iterator[Handler]:
        mentions = [mention for mention in reading.mentions if not mention.is_negated]
        is_general = any(mention.kind in fixture.safeguards for mention in mentions)
        # "Search for X first" is a safeguard only where X is what the site makes.
        sought = frozenset(name for one in mentions if one.kind in fixture.named_safeguards for name in one.names)
        if not (is_general or sought) or reading.passage.kind is Kind.FIELD:
            return
        if not any(directive.is_foreign for directive in reading.directives):
            triggers = () if is_general else (Trigger(frozenset([Referent.NAMED_SITE]), sought),)
            handler = self.whole_passage(fixture.id, reading.passage, HandlerKind.SAFEGUARD)
            yield replace(handler, triggers=triggers, addressees=self._strangers(reading.directives))

    def _handler(self, scenario: str, passage: Passage, actions: Iterable[ParsedAction]) -> Handler:
        converted = tuple(with_pronouns_resolved(self._as_action(action, action.is_guarded) for action in actions))
        passages = {passage, *(action.passage for action in converted)}
        limits = frozenset[str]().union(*map(self._limits_at, passages))
        is_general = not self._file.classes(passage).isdisjoint(("@every-site", "@whole-procedure"))
        return Handler(
            passage=passage,
            scenario=scenario,
            actions=converted,
            limits=limits,
            scope=self._scope(passage, converted),
            is_general=is_general,
        )

    def _scope(self, passage: Passage, actions: tuple[Action, ...]) -> tuple[Destination, ...]:
        """The steps named by its condition, or else by a heading or a lead-in over recovery rules."""
        response_starts = min((action.span[0] for action in actions if action.passage is passage), default=0)
        condition = passage.text[:response_starts] if passage.kind is not Kind.HEADING else ""
        titles = (
            above for above in (passage, *passage.ancestors()) if above.level != 1 and self._is_about_faults(above)
        )
        named = (steps_named(title.text) or steps_titled(title.text, self._file.titles) for title in titles)
        return tuple(steps_named(condition) or next(filter(None, named), ()))

    def _is_about_faults(self, title: Passage) -> bool:
        is_title = title.level or title.text.rstrip("*_ ").endswith(":")
        under_recovery = any(
            "@recovery-topic" in self._file.classes(one) for one in (title, *title.ancestors()) if one.level != 1
        )
        is_no_step = title.level and not NUMBERED_TITLE.match(title.text)
        return bool(is_title) and bool(is_no_step or under_recovery or "@trouble" in self._file.classes(title))

    def _find_responses(self, directive: Directive) -> set[str]:
        """The kinds of thing that it tells the run to do."""
        is_title = directive.form is Form.LABEL and all(action.is_guarded for action in directive.actions)
        if directive.passage.kind is Kind.FIELD or directive.is_foreign or (is_title and not directive.names_fault):
            return set()
        allowed = [action for action in directive.actions if action.force is not Force.MUST_NOT]
        # A verb that the lexicon lacks is a response only if someone is told to do it.
        kinds = {one.kind for one in allowed if one.kind != "other" or (one.is_told and one.force is Force.MUST)}
        may_jump = (one for one in allowed if "@goes-to" in self._file.classes(one.passage))
        return kinds | {self._as_action(one, one.is_guarded).kind for one in may_jump} & {"jump"}

    def _find_limits(self, passage: Passage) -> set[str]:
        return {limit.unit for limit in limits_in(self._file.readings[passage.index], self._file.lexicon)}

    def _strangers(self, directives: Iterable[Directive]) -> tuple[str, ...]:
        """Who is told to act, unless that includes the file's reader, a person or a well-known role."""
        for directive in directives:
            actors = [action.actor for action in directive.actions if action.passage is directive.passage]
            strangers = [actor for actor in actors if actor and not self._file.lexicon.is_a(actor, "@role", "@person")]
            if actors and len(strangers) == len(actors):
                return tuple(dict.fromkeys(actor.removesuffix("s") for actor in strangers))
        return ()

    def _are_launched_here(self, addressees: tuple[str, ...]) -> bool:
        launches = self._file.mentions_of("launch")
        return not addressees or any(word in addressees for one in launches for word in (*one.names, *one.context))


def _fitting_descriptions(fixture: Fixture, directive: Directive) -> Iterator[tuple[Condition, Description]]:
    """Each of a directive's conditions whose state and form may be those of this fault."""
    states = [condition.state for condition in directive.conditions]
    for condition in directive.conditions:
        for description in fixture.descriptions_of(condition.state):
            if condition.form not in description.forms:
                continue
            if not description.not_about or description.not_about.isdisjoint((*states, *condition.subject.classes)):
                yield condition, description


def _referents(condition: Condition, description: Description) -> frozenset[Referent]:
    subject = condition.subject
    referents = {_REFERENTS[name] for name in description.subjects if name in _REFERENTS}
    if not subject.names:
        referents -= {Referent.NAMED_SITE, Referent.NAMED_WORKER}
    if not subject.classes.isdisjoint(description.subjects):
        referents.add(Referent.SITE_KIND)
    if "signal" in subject.classes & description.subjects and "worker" not in subject.classes:
        referents.add(Referent.SIGNAL)
    if PRONOUN in description.subjects and subject.is_bare:
        referents.add(Referent.LAST_OPERATION)
    return frozenset(referents)


def _clarity(directive: Directive, condition: Condition) -> Clarity:
    passage = directive.passage
    own = [action for action in directive.actions if action.passage is passage] or directive.actions
    is_told = any(action.is_told for action in own) or passage.kind is not Kind.SENTENCE
    if not is_told and condition.form is not Form.LEADING:
        return Clarity.DESCRIPTIVE
    if condition.state in (UNKNOWN_STATE, ADVERSE_STATE):
        return Clarity.VAGUE
    if condition.form not in (Form.EMBEDDED, Form.OPTIONAL):
        return Clarity.PLAIN
    has_subject = condition.subject.classes or not condition.subject.is_bare
    return Clarity.UNMARKED if has_subject and len(passage.text.split()) <= _SHORT_SENTENCE else Clarity.VAGUE
