"""forwardtest review"""

from pathlib import Path
from typing import Annotated

import typer

from forwardtest.api import reviewing
from forwardtest.cli.options import ConfigOption, PathsArgument
from forwardtest.cli.output import emit, finish, tell, tell_unresolved
from forwardtest.reading.review.hosts import host_for
from forwardtest.reading.review.questions import DEFAULT_SIZE
from forwardtest.render.escaping import plain
from forwardtest.sources.errors import ForwardtestError
from forwardtest.sources.wording import count
from forwardtest.workspace import Workspace


def review(
    paths: PathsArgument = None,
    ask: Annotated[Path | None, typer.Option(metavar="DIR", help="Write each question to DIR/NAME.md.")] = None,
    answers: Annotated[Path | None, typer.Option(metavar="DIR", help="Check and store each DIR/NAME.json.")] = None,
    host: Annotated[
        str | None,
        typer.Option("--with", metavar="PROGRAM|URL", help="Ask claude, codex, gemini or an OpenAI-compatible server."),
    ] = None,
    model: Annotated[
        str | None, typer.Option(metavar="NAME", help="The model to ask, or the one that answered.")
    ] = None,
    again: Annotated[bool, typer.Option("--again", help="Also ask about what has not changed.")] = False,
    jobs: Annotated[int, typer.Option("--jobs", "-j", min=1, metavar="N", help="Questions to ask at once.")] = 4,
    timeout: Annotated[float, typer.Option(min=0.1, metavar="SECONDS", help="How long to wait for one answer.")] = 600,
    part_size: Annotated[
        int, typer.Option(min=500, metavar="N", help="The most characters of text in one question.")
    ] = DEFAULT_SIZE,
    config: ConfigOption = None,
) -> None:
    """Have your own model read the procedures. Its answers are checked, stored and then used offline.

    Example: forwardtest review skills/ship --with claude
    """
    if sum(option is not None for option in (ask, answers, host)) != 1:
        raise ForwardtestError("review: needs exactly one of --ask DIR, --answers DIR and --with PROGRAM|URL")
    if answers:
        outcome = reviewing.take_answers(answers, config, model or "an agent")
        emit(f"Stored {count(outcome.stored, 'answer')} under .forwardtest/reviews/.\n")
        finish(outcome.errors)
    chosen = host_for(host, model, timeout) if host is not None else None
    workspace = Workspace(paths or ["."], config, suites=())
    found = reviewing.assignments(workspace, part_size, again)
    tell_unresolved(workspace.unresolved)
    questions = [question for assignment in found for question in assignment.open_questions]
    current = sum(not assignment.open_questions for assignment in found)
    errors = workspace.errors()
    if ask:
        emit("".join(f"{plain(file)}\n" for file in reviewing.write_questions(found, ask, part_size)))
        if questions:
            tell(f"write each answer beside its question as NAME.json, then run: forwardtest review --answers {ask}")
    elif chosen and questions:
        files = {excerpt.span.path for question in questions for excerpt in question.excerpts}
        size = sum(len(line) + 1 for question in questions for excerpt in question.excerpts for line in excerpt.lines)
        what = f"{count(len(questions), 'question')} with {size:,} characters of {count(len(files), 'file')}"
        tell(f"sending {what}, secrets masked, to {chosen.recipient}")
        outcome = reviewing.ask_host(found, chosen, jobs, lambda done, total, news: tell(f"[{done}/{total}] {news}"))
        emit(f"Stored {count(outcome.stored, 'answer')} under .forwardtest/reviews/.\n")
        errors += outcome.errors
    if current:
        tell(f"{count(current, 'procedure')} unchanged since the last review")
    finish(errors)
