"""The Language Server Protocol, over api/editing.py."""

import asyncio
from importlib.metadata import version
from pathlib import Path

from lsprotocol import types as lsp
from pygls.lsp.server import LanguageServer
from pygls.workspace import TextDocument

from forwardtest.api import editing, explaining
from forwardtest.loading import Loaded
from forwardtest.render.explain import render_passages
from forwardtest.sources.discovery import absolute
from forwardtest.sources.files import with_lf

# Whole texts, since pygls applies an edit to the wrong line after a form feed or a Unicode line separator.
SERVER = LanguageServer("forwardtest", version("forwardtest"), lsp.TextDocumentSyncKind.Full)
_PAUSE, _REST = 0.05, 2  # seconds without a keystroke
_SEVERITIES = {
    "error": lsp.DiagnosticSeverity.Error,
    "warning": lsp.DiagnosticSeverity.Warning,
    "note": lsp.DiagnosticSeverity.Information,
}
_opened: dict[str, editing.OpenFile] = {}  # by URI


def _read(uri: str) -> tuple[TextDocument, Loaded | None, list[editing.Remark]]:
    document = SERVER.workspace.get_text_document(uri)
    if uri not in _opened:
        _opened[uri] = editing.OpenFile(absolute(document.path))
    file = _opened[uri].read(document.source)
    return document, file.loaded, file.remarks


def _lines(document: TextDocument) -> list[str]:
    return with_lf(document.source).split("\n")


def _range(document: TextDocument, line: int, end_line: int) -> lsp.Range:
    """Whole lines, measured in the units that the client chose."""
    last = "".join(_lines(document)[end_line - 1 : end_line])
    return lsp.Range(
        lsp.Position(line - 1, 0), lsp.Position(end_line - 1, document.position_codec.client_num_units(last))
    )


def _diagnostic(document: TextDocument, remark: editing.Remark) -> lsp.Diagnostic:
    place = _range(document, remark.line, remark.end_line)
    return lsp.Diagnostic(
        range=place,
        message=remark.message,
        severity=_SEVERITIES[remark.severity],
        code=remark.code,
        source="forwardtest",
    )


def _publish(uri: str) -> None:
    document, _, remarks = _read(uri)
    diagnostics = [_diagnostic(document, remark) for remark in remarks]
    SERVER.text_document_publish_diagnostics(
        lsp.PublishDiagnosticsParams(uri=uri, diagnostics=diagnostics, version=document.version)
    )


@SERVER.feature(lsp.TEXT_DOCUMENT_DID_OPEN)
def opened(params: lsp.DidOpenTextDocumentParams) -> None:
    _publish(params.text_document.uri)


@SERVER.feature(lsp.TEXT_DOCUMENT_DID_CHANGE)
async def changed(params: lsp.DidChangeTextDocumentParams) -> None:
    """At a pause only this file is read again. At a rest, so are the others, which a program may have changed."""
    uri = params.text_document.uri
    for seconds in (_PAUSE, _REST):
        await asyncio.sleep(seconds)
        if uri not in _opened or SERVER.workspace.get_text_document(uri).version != params.text_document.version:
            return
        if seconds == _REST:
            del _opened[uri]
        _publish(uri)


@SERVER.feature(lsp.TEXT_DOCUMENT_DID_SAVE)
def saved(_params: lsp.DidSaveTextDocumentParams) -> None:
    """Any open file may refer to the one that was saved."""
    for uri in list(_opened):
        del _opened[uri]
        _publish(uri)


@SERVER.feature(lsp.TEXT_DOCUMENT_DID_CLOSE)
def closed(params: lsp.DidCloseTextDocumentParams) -> None:
    _opened.pop(params.text_document.uri, None)
    SERVER.text_document_publish_diagnostics(lsp.PublishDiagnosticsParams(uri=params.text_document.uri, diagnostics=[]))


@SERVER.feature(lsp.TEXT_DOCUMENT_HOVER)
def hover(params: lsp.HoverParams) -> lsp.Hover | None:
    _, loaded, _ = _read(params.text_document.uri)
    passages = explaining.explain_loaded(loaded, params.position.line + 1) if loaded else []
    return lsp.Hover(lsp.MarkupContent(lsp.MarkupKind.PlainText, render_passages(passages))) if passages else None


@SERVER.feature(lsp.TEXT_DOCUMENT_DEFINITION)
def definition(params: lsp.DefinitionParams) -> list[lsp.Location]:
    document, loaded, _ = _read(params.text_document.uri)
    position = document.position_codec.position_from_client_units(_lines(document), params.position)
    places = editing.definitions(loaded, position.line + 1, position.character) if loaded else []
    return [lsp.Location(Path(file).as_uri(), lsp.Range(*[lsp.Position(line - 1, 0)] * 2)) for file, line in places]


@SERVER.feature(lsp.TEXT_DOCUMENT_CODE_ACTION)
def code_actions(params: lsp.CodeActionParams) -> list[lsp.CodeAction]:
    document, _, remarks = _read(params.text_document.uri)
    return [
        lsp.CodeAction(
            title=repair.title,
            kind=lsp.CodeActionKind.QuickFix,
            diagnostics=[_diagnostic(document, remark)],
            edit=lsp.WorkspaceEdit(
                changes={document.uri: [lsp.TextEdit(_range(document, repair.line, repair.line), repair.text)]}
            ),
        )
        for remark in remarks
        if remark.line - 1 <= params.range.end.line and params.range.start.line < remark.end_line
        for repair in remark.repairs
    ]
