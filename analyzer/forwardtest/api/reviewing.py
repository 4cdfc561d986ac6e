"""From paths to questions, and from answers to stored reviews."""

import hashlib
import json
import os
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any

from forwardtest.documents.markdown import parse_document
from forwardtest.documents.model import Document
from forwardtest.loading import Loaded
from forwardtest.reading.review import store
from forwardtest.reading.review.answers import Answer, Citations, Refusal, check_answer, parse_answer
from forwardtest.reading.review.hosts import Host, HostError
from forwardtest.reading.review.questions import Question, answer_schema, questions_for
from forwardtest.render.review import render_question
from forwardtest.sources.discovery import Entry, absolute
from forwardtest.sources.errors import ForwardtestError
from forwardtest.sources.files import Source, read_source, relative_name, shown_path
from forwardtest.sources.lazy import lazy
from forwardtest.sources.limits import LARGEST_JSON
from forwardtest.sources.writing import write_atomically
from forwardtest.workspace import Workspace

_HEADER = re.compile(r"<!-- forwardtest question (\{.*\}) -->")
_LONGEST_NAME = 80


@dataclass
class Assignment:
    """One procedure's questions, and those of its stored answers that still hold."""

    entry: Entry
    sources: list[Source]
    questions: list[Question]
    answers: dict[int, store.Answered] = field(default_factory=dict)  # by part
    has_stale_parts: bool = False

    @property
    def open_questions(self) -> list[Question]:
        return [question for question in self.questions if question.part not in self.answers]

    def name_of(self, question: Question) -> str:
        """A file name that says which procedure it is, and that no other has."""
        path = shown_path(self.entry.location)
        words = "-".join(re.findall(r"[A-Za-z0-9]+", path.removesuffix(".md")))[-_LONGEST_NAME:].strip("-")
        part = f"-part{question.part}" * (question.parts > 1)
        return f"{words}-{hashlib.sha256(os.fsencode(path)).hexdigest()[:6]}{part}"

    @lazy
    def _documents(self) -> dict[str, Document]:
        return {
            relative_name(source.location, self.entry.review_root): parse_document(source) for source in self.sources
        }

    def check(self, question: Question, answer: Answer) -> Answer:
        check_answer(answer, list(question.scenarios), Citations(question.spans, self._documents))
        return answer

    def store(self, question: Question, answer: Answer, answered_by: str) -> None:
        self.answers[question.part] = store.Answered(answered_by, question.spans, question.scenarios, answer)
        self.save()

    def save(self) -> None:
        store.save_review(self.entry, [self.answers[part] for part in sorted(self.answers)])


def assignments(workspace: Workspace, size: int, again: bool) -> list[Assignment]:
    """With `again`, no stored answer is kept."""

    def assign(loaded: Loaded) -> Assignment:
        procedure, entry = loaded.procedure, loaded.entry
        fixtures = [one for one in loaded.settings.fixtures if loaded.settings.applies(one, entry.location)]
        own, inherited = ([file.document for file in files] for files in (procedure.own_files, procedure.inherited))
        questions = questions_for(own, inherited, entry.review_root, fixtures, size)
        assignment = Assignment(entry, [document.source for document in (*own, *inherited)], questions)
        stored = store.load_review(entry)  # a corrupt or newer one raises, and so is left alone
        for question in questions:
            for part in stored.parts if stored and not again else ():
                if part.spans == question.spans and part.scenarios.items() >= question.scenarios.items():
                    assignment.answers[question.part] = part
        assignment.has_stale_parts = stored is not None and len(stored.parts) > len(assignment.answers)
        return assignment

    found = list(workspace.map(assign))
    for assignment in found:
        if assignment.has_stale_parts and not assignment.open_questions:  # a file has left the procedure
            assignment.save()
    return found


def write_questions(found: list[Assignment], folder: Path, size: int) -> list[Path]:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise ForwardtestError(f"{folder}: cannot be made: {error.strerror}") from None
    written = []
    for assignment in found:
        for question in assignment.open_questions:
            file = folder / f"{assignment.name_of(question)}.md"
            about = {
                "procedure": relative_name(assignment.entry.location, absolute(folder)),
                "key": question.key,
                "size": size,
            }
            header = f"<!-- forwardtest question {json.dumps(about)} -->"
            if (earlier := _header_of(file) if file.exists() else about) is None:
                raise ForwardtestError(f"{file}: is not a question of ours, and was not overwritten")
            if earlier["key"] != question.key and (old_answer := file.with_suffix(".json")).exists():
                old_answer.replace(file.with_suffix(".json.stale"))  # it is about another text
            write_atomically(file, f"{header}\n{render_question(question)}".encode(errors="replace"))
            written.append(file)
    return written


def _header_of(file: Path) -> dict[str, Any] | None:
    found = _HEADER.match(read_source(file, largest=LARGEST_JSON).text)
    with suppress(ValueError):
        about: dict[str, Any] = json.loads(found[1]) if found else {}
        if [type(about.get(key)) for key in ("procedure", "key", "size")] == [str, str, int]:
            return about
    return None


@dataclass
class Outcome:
    """What became of some answers."""

    stored: int = 0
    errors: list[str] = field(default_factory=list)


def take_answers(folder: Path, config: Path | None, answered_by: str) -> Outcome:
    """Check and store the answer beside each question in a folder."""
    headers = {file: about for file in sorted(folder.glob("*.md")) if (about := _header_of(file))}
    if not headers:
        raise ForwardtestError(f"{folder}: holds no questions; `review --ask` writes them")
    outcome = Outcome()
    by_place: dict[tuple[Path, int], Assignment] = {}
    for size in {about["size"] for about in headers.values()}:
        paths = {absolute(folder / about["procedure"]) for about in headers.values() if about["size"] == size}
        workspace = Workspace(sorted(paths), config, suites=())
        by_place |= {(one.entry.location, size): one for one in assignments(workspace, size, again=False)}
        outcome.errors += workspace.errors()
    for file, about in headers.items():
        assignment, answer_file = (
            by_place.get((absolute(folder / about["procedure"]), about["size"])),
            file.with_suffix(".json"),
        )
        question = next((one for one in assignment.questions if one.key == about["key"]), None) if assignment else None
        try:
            if not assignment or not question:
                raise Refusal("its procedure has changed since the question was written; ask again")
            answer = assignment.check(question, parse_answer(read_source(answer_file).text))
            assignment.store(question, answer, answered_by)
            outcome.stored += 1
        except Refusal as refusal:
            outcome.errors.append(f"{answer_file}: was refused: {refusal}")
        except ForwardtestError as error:
            outcome.errors.append(str(error))
    return outcome


_Task = tuple[Assignment, Question]


def ask_host(found: list[Assignment], host: Host, jobs: int, on_done: Callable[[int, int, str], None]) -> Outcome:
    """Each answer is stored as it comes, so that an interrupted run keeps those that it has."""
    tasks = [(assignment, question) for assignment in found for question in assignment.open_questions]
    outcome = Outcome()
    try:
        for done, ((assignment, question), result) in enumerate(_in_threads(tasks, host, jobs), 1):
            name = shown_path(assignment.entry.location) + f" (part {question.part})" * (question.parts > 1)
            if isinstance(result, Exception):
                outcome.errors.append(f"{name}: {host.name} {result}")
            else:
                assignment.store(question, result, host.name)
                outcome.stored += 1
            on_done(done, len(tasks), f"{name}: {'failed' if isinstance(result, Exception) else 'stored'}")
    finally:
        host.cancel()
    return outcome


def _in_threads(tasks: list[_Task], host: Host, jobs: int) -> Iterator[tuple[_Task, Answer | Exception]]:
    """Daemon threads, since an executor's would hold the process open after Ctrl-C until each request had ended."""
    waiting: SimpleQueue[_Task] = SimpleQueue()
    finished: SimpleQueue[tuple[_Task, Answer | Exception]] = SimpleQueue()

    def work() -> None:
        with suppress(Empty):
            while task := waiting.get_nowait():
                try:
                    finished.put((task, _ask_twice(*task, host)))
                except Exception as error:  # the main thread waits for a result, so it must get one
                    finished.put((task, error))

    for task in tasks:
        waiting.put(task)
    for _ in range(min(jobs, len(tasks))):
        Thread(target=work, daemon=True).start()
    return (finished.get() for _ in tasks)


def _ask_twice(assignment: Assignment, question: Question, host: Host) -> Answer:
    text, schema = render_question(question), answer_schema(list(question.scenarios), is_strict=True)
    try:
        return assignment.check(question, parse_answer(host.ask(text, schema)))
    except Refusal as refusal:
        text += f"\nAn earlier answer to this was refused, because {refusal}. Give the whole answer again, corrected.\n"
    try:
        return assignment.check(question, parse_answer(host.ask(text, schema)))
    except Refusal as refusal:
        raise HostError(f"gave two answers that were refused: {refusal}") from None
