"""Time the language server, from a keystroke to its diagnostics."""

import json
import subprocess
import sys
import time
from pathlib import Path
from typing import Any


class Server:
    """A running `forwardtest server`, and the least of a client."""

    def __init__(self) -> None:
        command = [sys.executable, "-m", "forwardtest", "server"]
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self._send(id=1, method="initialize", params={"capabilities": {}})
        self._receive()

    def _send(self, **message: Any) -> None:
        assert self._process.stdin
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self._process.stdin.write(b"Content-Length: %d\r\n\r\n%b" % (len(body), body))
        self._process.stdin.flush()

    def _receive(self) -> Any:
        assert self._process.stdout
        headers = dict(line.split(b": ") for line in iter(self._process.stdout.readline, b"\r\n"))
        return json.loads(self._process.stdout.read(int(headers[b"Content-Length"])))

    def _diagnose(self, event: str, document: dict[str, Any], **more: Any) -> None:
        self._send(method=f"textDocument/{event}", params={"textDocument": document, **more})
        while True:
            published = self._receive().get("params", {})
            if (published.get("uri"), published.get("version")) == (document["uri"], document.get("version")):
                return

    def seconds_after_edit(self, file: Path) -> float:
        """It includes the 50 ms by which the server knows a pause."""
        uri, text = file.absolute().as_uri(), file.read_text(encoding="utf-8", errors="replace")
        self._diagnose("didOpen", {"uri": uri, "version": 1, "languageId": "markdown", "text": text})
        start = time.perf_counter()
        self._diagnose("didChange", {"uri": uri, "version": 2}, contentChanges=[{"text": f"{text}\nAdd a note.\n"}])
        seconds = time.perf_counter() - start
        self._diagnose("didClose", {"uri": uri})
        return seconds

    def stop(self) -> None:
        self._process.kill()
        self._process.wait()


def time_edits(title: str, files: list[Path]) -> None:
    server = Server()
    times = sorted(round(1000 * server.seconds_after_edit(file)) for file in files)
    server.stop()
    middle, tail, quick = times[len(times) // 2], times[len(times) * 9 // 10], sum(one <= 200 for one in times)
    print(f"\n`server`, {title}: median {middle} ms, 90th percentile {tail} ms; {quick} of {len(times)} within 200 ms")
