"""A loopback server that speaks each vendor's streaming API, and gives replies from a script."""

import json
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple


class ToolCall(NamedTuple):
    """A reply that uses a tool. Any other reply is plain text."""

    name: str
    arguments: dict


def anthropic_events(reply, number):
    if isinstance(reply, ToolCall):
        block = {"type": "tool_use", "id": f"toolu_{number}", "name": reply.name, "input": {}}
        delta, reason = {"type": "input_json_delta", "partial_json": json.dumps(reply.arguments)}, "tool_use"
    else:
        block, delta, reason = {"type": "text", "text": ""}, {"type": "text_delta", "text": reply}, "end_turn"
    usage = {"input_tokens": 1, "output_tokens": 1}
    message = {"id": f"msg_{number}", "role": "assistant", "model": "scripted", "content": [], "usage": usage}
    return [
        {"type": "message_start", "message": message},
        {"type": "content_block_start", "index": 0, "content_block": block},
        {"type": "content_block_delta", "index": 0, "delta": delta},
        {"type": "content_block_stop", "index": 0},
        {"type": "message_delta", "delta": {"stop_reason": reason}, "usage": usage},
        {"type": "message_stop"},
    ]


def openai_events(reply, number):
    item = {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": reply}]}
    return [
        {"type": "response.output_item.done", "item": item},
        {"type": "response.completed", "response": {"id": f"resp_{number}"}},
    ]


def gemini_events(reply, _number):
    return [{"candidates": [{"content": {"role": "model", "parts": [{"text": reply}]}, "finishReason": "STOP"}]}]


ENDPOINTS = {"/messages": anthropic_events, "/responses": openai_events, ":streamGenerateContent": gemini_events}


class ScriptedModel(ThreadingHTTPServer):
    """Gives `replies` in turn, and keeps what it was sent in `requests`."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Endpoint)
        self.replies, self.requests = [], []
        self.url = f"http://127.0.0.1:{self.server_port}"


class Endpoint(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        events = next((events for end, events in ENDPOINTS.items() if self.path.partition("?")[0].endswith(end)), None)
        if events is None:
            self.send_error(404)
            return
        self.server.requests.append(json.loads(body))
        reply = self.server.replies.pop(0) if self.server.replies else "Done."
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        for event in events(reply, len(self.server.requests)):
            name = f"event: {event['type']}\n" if "type" in event else ""
            self.wfile.write(f"{name}data: {json.dumps(event)}\n\n".encode())

    def do_GET(self):
        self.send_error(426)  # Codex tries a WebSocket first, and on this answer uses plain HTTP

    def log_message(self, *_):
        pass
