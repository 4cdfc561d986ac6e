"""Send a question to the program or the server that the command line names, and get the text of its answer."""

import json
import os
import shutil
import signal
import subprocess
import tempfile
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from http.client import HTTPException
from pathlib import Path
from typing import Any, Protocol
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import HTTPRedirectHandler, ProxyHandler, Request, build_opener

from forwardtest.sources.errors import ForwardtestError
from forwardtest.sources.wording import unknown_name

KEY_VARIABLE = "FORWARDTEST_API_KEY"
Schema = dict[str, Any]
_LONGEST_ERROR = 300  # characters
_MOST_CHARACTERS_A_TOKEN = 8  # ordinary text has about four
# Even with no tools, an agent attaches the file after an `@` or the skill after a `$`. Full-width ones are inert.
_WITHOUT_MENTIONS = str.maketrans("@$", "＠＄")
# Codex has no one switch for its tools. These are given as settings, since `--disable` takes only features.
_CODEX_TOOLS = (
    *("features.shell_tool", "features.view_image", "features.image_generation", "features.sleep_tool"),
    *("features.apps", "features.plugins", "features.tool_suggest", "features.browser_use", "features.computer_use"),
    *("features.hooks", "features.memories", "features.goals", "features.multi_agent", "agents.enabled"),
    *("tools.update_plan.enabled", "tools.experimental_request_user_input.enabled", "skills.include_instructions"),
)


class HostError(Exception):
    """The program or the server gave no answer."""


class Host(Protocol):
    """Something that answers questions."""

    @property
    def name(self) -> str:
        """As it is stored with an answer."""

    @property
    def recipient(self) -> str:
        """Who gets the text, in words."""

    def ask(self, question: str, schema: Schema) -> str: ...

    def cancel(self) -> None: ...


def host_for(name: str, model: str | None, timeout: float) -> Host:
    if "://" in name:
        return Server(name, model, timeout)
    if name not in _PROGRAMS:
        raise ForwardtestError(f"--with: {unknown_name('program', name, _PROGRAMS)}, or give a server's URL")
    if not (path := shutil.which(name)):
        raise ForwardtestError(f"{name}: is not installed, or is not on the PATH")
    return Program(name, os.path.abspath(path), model, timeout)  # noqa: PTH100 - a link to it must stay a link


def _claude_arguments(schema: Schema, _files: Path) -> list[str]:
    no_tools = ["--safe-mode", "--tools", "", "--strict-mcp-config", "--no-session-persistence"]
    return ["-p", *no_tools, "--output-format", "json", "--json-schema", json.dumps(schema)]


def _claude_answer(output: str, _files: Path) -> str:
    result = json.loads(output)
    if result.get("subtype") != "success" or result.get("is_error") or "structured_output" not in result:
        raise HostError(f"failed: {result.get('errors') or result.get('result') or result.get('subtype')}")
    return json.dumps(result["structured_output"])


def _codex_arguments(schema: Schema, files: Path) -> list[str]:
    (files / "schema.json").write_text(json.dumps(schema), encoding="utf-8")
    no_tools = ["--sandbox", "read-only", "-c", 'web_search="disabled"']
    no_tools += [f"--config={name}=false" for name in _CODEX_TOOLS]
    no_settings = ["--ephemeral", "--skip-git-repo-check", "--ignore-user-config", "-c", "project_doc_max_bytes=0"]
    structured = ["--output-schema", str(files / "schema.json"), "-o", str(files / "answer.json")]
    return ["exec", *no_settings, *no_tools, *structured, "-"]


def _codex_answer(output: str, files: Path) -> str:
    saved = files / "answer.json"
    return saved.read_text(encoding="utf-8", errors="replace") if saved.exists() else output


def _gemini_arguments(_schema: Schema, files: Path) -> list[str]:
    (files / "deny.toml").write_text('[[rule]]\ntoolName = "*"\ndecision = "deny"\npriority = 999\n', encoding="utf-8")
    no_tools = ["--policy", str(files / "deny.toml"), "-e", "none", "--skip-trust"]
    return ["-p", "Answer with the JSON object alone.", "--output-format", "json", *no_tools]


def _gemini_answer(output: str, _files: Path) -> str:
    result = json.loads(output)
    if result.get("error"):
        raise HostError(f"failed: {result['error'].get('message')}")
    return str(result["response"])


_PROGRAMS: dict[str, tuple[Callable[[Schema, Path], list[str]], Callable[[str, Path], str]]] = {
    "claude": (_claude_arguments, _claude_answer),
    "codex": (_codex_arguments, _codex_answer),
    "gemini": (_gemini_arguments, _gemini_answer),
}


@dataclass
class Program:
    """An installed agent, started in an empty folder with its tools turned off."""

    command: str
    path: str
    model: str | None
    timeout: float
    _running: set[subprocess.Popen[bytes]] = field(default_factory=set)
    _cancelled: threading.Event = field(default_factory=threading.Event)

    @property
    def name(self) -> str:
        return " ".join(filter(None, (self.command, self.model)))

    @property
    def recipient(self) -> str:
        return f"{self.path}, and so to the service that it is signed in to"

    def ask(self, question: str, schema: Schema) -> str:
        make_arguments, read_answer = _PROGRAMS[self.command]
        with tempfile.TemporaryDirectory() as empty, tempfile.TemporaryDirectory() as files:
            arguments = make_arguments(schema, Path(files))
            arguments += ["--model", self.model] if self.model else []
            status, output, errors = self._run(arguments, question.translate(_WITHOUT_MENTIONS), empty)
            try:
                answer = read_answer(output, Path(files))
            except (ValueError, LookupError, AttributeError, RecursionError):
                answer = None
        if status or answer is None:
            problem = f"exited {status}" if status else "gave output that is not its documented JSON"
            raise HostError(f"{problem}: {' '.join((errors or output).split())[-_LONGEST_ERROR:]}")
        return answer

    def _run(self, arguments: list[str], question: str, folder: str) -> tuple[int, str, str]:
        pipe = subprocess.PIPE
        try:
            process = subprocess.Popen(
                [self.path, *arguments],
                stdin=pipe,
                stdout=pipe,
                stderr=pipe,
                cwd=folder,
                env=os.environ | {"PWD": folder},
                start_new_session=True,
            )
        except OSError as error:
            raise HostError(f"cannot be started: {error.strerror}") from None
        self._running.add(process)
        try:
            if self._cancelled.is_set():
                raise HostError("was cancelled")
            output, errors = process.communicate(question.encode(errors="replace"), self.timeout)
        except subprocess.TimeoutExpired:
            raise HostError(f"gave no answer within {self.timeout:g} seconds") from None
        finally:
            self._running.discard(process)
            _kill(process)
            process.wait()
        return process.returncode, output.decode(errors="replace"), errors.decode(errors="replace")

    def cancel(self) -> None:
        self._cancelled.set()
        for process in list(self._running):
            _kill(process)


def _kill(process: subprocess.Popen[bytes]) -> None:
    """With whatever it has started."""
    with suppress(OSError):
        os.killpg(process.pid, signal.SIGKILL) if hasattr(os, "killpg") else process.kill()


class _NoRedirects(HTTPRedirectHandler):
    """Only the command line chooses where the text goes."""

    def redirect_request(self, *_: Any) -> None:
        return None


class Server:
    """An OpenAI-compatible chat endpoint."""

    def __init__(self, url: str, model: str | None, timeout: float) -> None:
        try:
            address = urlsplit(url)
        except ValueError as error:
            raise ForwardtestError(f"--with: is not a URL: {error}") from None
        if address.scheme not in ("http", "https") or not address.hostname or address.username:
            raise ForwardtestError(
                f"--with: needs an http or https URL with no password in it; a key goes in {KEY_VARIABLE}"
            )
        if not model:
            raise ForwardtestError("--with URL: needs --model NAME")
        path = address.path.rstrip("/").removesuffix("/chat/completions") or "/v1"
        self._url = address._replace(path=f"{path}/chat/completions").geturl()
        self._timeout, self.name = timeout, model
        self.recipient = f"{model} at {address.scheme}://{address.netloc}"
        is_local = address.hostname in ("localhost", "127.0.0.1", "::1")
        self._opener = build_opener(_NoRedirects, ProxyHandler({} if is_local else None))

    def ask(self, question: str, schema: Schema) -> str:
        response_format = {"type": "json_schema", "json_schema": {"name": "answer", "strict": True, "schema": schema}}
        body = {
            "model": self.name,
            "messages": [{"role": "user", "content": question}],
            "response_format": response_format,
        }
        headers = {"Content-Type": "application/json"}
        if key := os.environ.get(KEY_VARIABLE):
            headers["Authorization"] = f"Bearer {key}"
        try:
            with self._opener.open(
                Request(self._url, json.dumps(body).encode(), headers), timeout=self._timeout
            ) as reply:
                result = json.load(reply)
            choice, tokens = result["choices"][0], (result.get("usage") or {}).get("prompt_tokens")
            content, is_cut = choice["message"]["content"], choice.get("finish_reason") == "length"
        except HTTPError as error:
            said = " ".join(error.read(_LONGEST_ERROR).decode(errors="replace").split())
            raise HostError(f"answered HTTP {error.code}: {said.replace(key, '[secret]') if key else said}") from None
        except (OSError, HTTPException) as error:
            raise HostError(f"gave no answer: {getattr(error, 'reason', error)}") from None
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            raise HostError("did not answer as an OpenAI-compatible server does") from None
        # Some servers drop what does not fit their context, and say nothing.
        if isinstance(tokens, int) and 0 < tokens * _MOST_CHARACTERS_A_TOKEN < len(question):
            raise HostError(f"read only {tokens} tokens of the question; raise its context size, or lower --part-size")
        if is_cut:
            raise HostError("cut its answer short; raise its limits, or lower --part-size")
        return str(content or "")

    def cancel(self) -> None:
        """A request ends with the process."""
