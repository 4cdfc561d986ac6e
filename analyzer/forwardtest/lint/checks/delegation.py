"""Hand-offs to something that is not there, and statuses that a worker and its caller do not share."""

import re
from collections.abc import Iterable, Iterator, Sequence
from difflib import SequenceMatcher, get_close_matches

from forwardtest.documents.model import Passage
from forwardtest.graph.links import OTHER_PLUGIN, UNDEFINED, Link
from forwardtest.lint.findings import Problem, span_of
from forwardtest.lint.target import Target
from forwardtest.lint.wording import is_illustration, pattern, says, table
from forwardtest.model.annotations import Way
from forwardtest.model.file import File
from forwardtest.sources.hosts import plugin_of

_FAINT, _CLOSE = 0.4, 0.8  # likeness of two names
_OURS = re.compile(r"\b(?:this|the|our) (?:project|repo|repository|plugin)['’]s\b|\bbundled\b|\bour\b", re.IGNORECASE)
_ELSEWHERE = re.compile(r"\b(?:installed|available|built-in|external|upstream|plugin)\b", re.IGNORECASE)
_STATUS = r"[A-Z][A-Z_]+[A-Z]\b|OK\b"
_OPENS_ITEM = re.compile(rf"\W*({_STATUS})[`*\"]*\s*(?::(?!\W*[<\[{{])|[→│—–(]|->?|=>|when|if|$)")
_TESTED = re.compile(rf"(?i:returns?|reports?|replies|answers|says|responds with|is|on)\s+[`*\"]*({_STATUS})")


def check_names(target: Target) -> Iterator[Problem]:
    for file in target.files:
        missing = {
            link.target: link for link in reversed(target.links(file)) if link.why_unread in (UNDEFINED, OTHER_PLUGIN)
        }
        for link in missing.values():
            yield from _unknown(target, link)


def _unknown(target: Target, link: Link) -> Iterator[Problem]:
    if (
        link.why_unread == OTHER_PLUGIN
        and link.way is not Way.AGENT
        and not plugin_of(link.passage.source.location, target.entry.root)
    ):
        return
    known = target.directory.known(link.way, link.passage.source.location, target.entry.root)
    known = {name: one for name, one in known.items() if one.location != target.entry.location}
    prefix, _, bare = link.target.rpartition(":")
    namesakes = [name for name, one in known.items() if one.name == bare]
    likeness, likest = _likest(link.target, known)
    close, nearest = likeness >= _CLOSE, next(iter(namesakes), likest)
    text = link.passage.text
    if link.why_unread == OTHER_PLUGIN:  # unless that plugin is here, or the prefix is a misspelling of one that is
        prefixes = {name.partition(":")[0] for name in known if ":" in name}
        # A plugin with no manifest of its own gets its name from a marketplace, which is usually that of its folder.
        if any(prefix.lower() in str(known[name].location).lower() for name in namesakes):
            return
        is_local = link.way is Way.AGENT and not prefixes and ".claude" in link.passage.source.location.parts
        if not (prefix in prefixes or (namesakes and (get_close_matches(prefix, prefixes, 1, 0.6) or is_local))):
            return
        is_ours = True
    else:
        is_call = (
            link.way is Way.AGENT and bool(known) and ("_type" in text or link.passage.kind.name in ("ROW", "FIELD"))
        )
        is_marked = bool(known) and "-" in bare and f"`{link.target}`" in text and link.way is Way.AGENT
        is_ours = bool(prefix or close or is_call or is_marked or _OURS.search(text))
        is_ours &= bool(prefix) or link.way is Way.AGENT or not namesakes  # a plugin's skill answers to its bare name
    is_sure = is_ours and not is_illustration(link.passage) and not (_ELSEWHERE.search(text) and not _OURS.search(text))
    what = "subagent" if link.way is Way.AGENT else "skill or command"
    message, hint = f"No {what} here is named `{link.target}`.", f"did you mean `{nearest}`?" if nearest else ""
    yield Problem("unknown-agent", span_of(link.passage), message, hint=hint, severity=None if is_sure else "note")


def _likest(name: str, known: Iterable[str]) -> tuple[float, str]:
    """As `get_close_matches`, which would compare a thousand names in full to find the best one."""
    matcher, best = SequenceMatcher(b=name), (_FAINT, "")
    for other in sorted(known, key=lambda other: (other[:3] != name[:3], abs(len(other) - len(name)))):
        matcher.set_seq1(other)
        if matcher.real_quick_ratio() >= best[0] and matcher.quick_ratio() >= best[0]:
            best = max(best, (matcher.ratio(), other))
    return best


def check_statuses(target: Target) -> Iterator[Problem]:
    procedure = target.procedure
    for passage, link in target.lone_handoffs():
        caller, worker = procedure.file_of(passage), procedure.links[link]
        returned = _statuses(worker.document.passages, is_worker=True)
        stretch = _after_launch(target, caller, passage)
        expected = _statuses(stretch, is_worker=False)
        if len(returned) < 2 or not expected:
            continue
        others = "\n".join(file.document.source.text for file in procedure.files if file is not caller)
        never = [name for name in expected if not _names(others, name)]
        unmet = [name for name in returned if not _names(caller.document.source.text, name)]
        # With nothing in common, the two lists may be about different things, unless they have the same label.
        if len(never) == len(expected) and not _labels(stretch) & _labels(worker.document.passages):
            continue
        unmet = [name for name in unmet if never or not pattern("success").fullmatch(name)]
        if never:
            message = f"`{link.worker}` never returns {', '.join(never)}. It returns {', '.join(returned)}."
            yield Problem(
                "unhandled-status",
                span_of(expected[never[0]]),
                message,
                ((span_of(next(iter(returned.values()))), "its statuses"),),
            )
        elif unmet and not any(says("any-other", one.text) for one in stretch):
            message = f"`{link.worker}` can return {', '.join(unmet)}, and nothing here says what to do then."
            related = ((span_of(returned[unmet[0]]), "it is returned here"), (span_of(passage), "it is launched here"))
            yield Problem("unhandled-status", span_of(next(iter(expected.values()))), message, related)


def _names(text: str, status: str) -> bool:
    return bool(re.search(rf"(?<![a-z]){status.replace('_', '[ _-]')}", text, re.IGNORECASE if len(status) > 7 else 0))


def _after_launch(target: Target, caller: File, launch: Passage) -> list[Passage]:
    """The rest of the launch's step and the next, up to any other hand-off."""
    step = caller.step_at(launch)
    last = (
        [one.last_index for one in caller.run_of(step)[step.position : step.position + 2]][-1]
        if step
        else launch.index + 12
    )
    stretch = [launch]
    for passage in caller.document.passages[launch.index + 1 : last + 1]:
        if passage in target.procedure.handoffs:
            break
        stretch.append(passage)
    return stretch


def _labels(passages: Sequence[Passage]) -> set[str]:
    labelled = re.compile(rf"(?i:({table('status-label')}))(?:[`*\"]*[:=]| is)[\s`*\"]*(?:{_STATUS})")
    return {label.lower() for one in passages for label in labelled.findall(one.text)}


def _statuses(passages: Sequence[Passage], is_worker: bool) -> dict[str, Passage]:
    """Words in capitals that follow a label such as "Status:", or open the items of a list of statuses."""
    labelled = re.compile(
        rf"(?i:{table('status-label')})[`*\"]*[:=][\s`*\"\[<]*((?:(?:{_STATUS})[\s`*\"]*(?:[|/,]|or)?[\s`*\"]*)+)"
    )
    found: dict[str, Passage] = {}
    # Where one line lists them all, the items beside it are other fields of the reply.
    for passage in passages if is_worker else ():
        if len(names := re.findall(_STATUS, "".join(labelled.findall(passage.text)))) > 1:
            return dict.fromkeys(names, passage)
    for passage in passages:
        names = [name for listed in labelled.findall(passage.text) for name in re.findall(_STATUS, listed)]
        if passage.parent and says("returns", passage.parent.text) and (item := _OPENS_ITEM.match(passage.text)):
            names.append(item[1])
        elif is_worker and re.search(r"\b(?:[Rr]eturn|[Rr]eply|[Rr]espond|[Aa]nswer)\b", passage.text):
            names += re.findall(rf"`({_STATUS})`", passage.text)
        elif not is_worker and re.match(r"\W*(?:If|When|On)\b", passage.text):
            names += _TESTED.findall(passage.text)
        found |= {name: passage for name in names if name not in found and not pattern("status-label").fullmatch(name)}
    return {
        name: passage for name, passage in found.items() if name not in ("NOT", "NOTE", "JSON", "IMPORTANT", "CRITICAL")
    }
