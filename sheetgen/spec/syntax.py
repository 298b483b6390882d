"""YAML syntax errors, in plain words.

A parser stops at its first error. To report them all at once, each usual slip is noted,
mended in memory, and the text parsed again.
"""

import json
import re
from typing import Any

import yaml

from sheetgen.errors import quoted
from sheetgen.spec.nodes import LOADER, MOST_VALUES
from sheetgen.spec.problems import Position, Problems
from sheetgen.text import describe_character

MOST_DEPTH = 20
_MOST_EVENTS = 4 * MOST_VALUES  # over all passes: many slips cannot make a refusal slow

_LINE_WITH_VALUE = r"( *(?:- +)*(?:[\w][\w ]*: +|- +))(\S.*?)\s*"
_FORBIDDEN = "[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]"
_SPACES = dict.fromkeys(map(ord, "\xa0\u2007\u202f\u3000\u2028\u2029"), " ")


def sound_text(text: str, file: str, problems: Problems) -> str:
    """A text that parses: `text` itself, or a mended one whose slips are now in `problems`."""
    lines = text.translate(_SPACES).split("\n")
    return _Mender(lines, file, problems).mended()


class _Mender:
    def __init__(self, lines: list[str], file: str, problems: Problems) -> None:
        self._lines = lines
        self._file = file
        self._problems = problems
        self._events = 0

    def mended(self) -> str:
        self._mend_characters()
        self._mend_tabs()
        while error := self._first_error(self._lines):
            marks = [mark for mark in (error.problem_mark, error.context_mark) if mark]
            if self._events > _MOST_EVENTS or not any(self._quote(mark.line) for mark in marks):
                hint = "check the indentation and the quotes here and on the lines just above"
                raise self._problems.fatal(self._at(marks[0]), f"bad YAML: {error.problem}", hint)
        return "\n".join(self._lines)

    def _at(self, mark: Any) -> Position:
        return Position(self._file, mark.line + 1, mark.column + 1)

    def _first_error(self, lines: list[str]) -> yaml.MarkedYAMLError | None:
        depth = 0
        self._events += len(lines)
        try:
            for count, event in enumerate(yaml.parse("\n".join(lines), LOADER)):
                self._events += 1
                depth += isinstance(event, yaml.CollectionStartEvent)
                depth -= isinstance(event, yaml.CollectionEndEvent)
                if depth > MOST_DEPTH:
                    message = f"it is nested deeper than the limit of {MOST_DEPTH} levels"
                    raise self._problems.fatal(self._at(event.start_mark), message)
                if count > 2 * MOST_VALUES:
                    message = f"it is over the limit of {MOST_VALUES:,} values"
                    raise self._problems.fatal(self._at(event.start_mark), message)
        except yaml.MarkedYAMLError as error:
            return error
        return None

    def _mend_characters(self) -> None:
        forbidden = re.compile(_FORBIDDEN)
        for index, line in enumerate(self._lines):
            if line.startswith("```"):  # the fence around an example copied from a manual
                self._lines[index] = ""
            elif found := forbidden.search(line):
                at = Position(self._file, index + 1, found.start() + 1)
                message = f"{describe_character(found[0])} is a control character"
                self._problems.add(at, message, "delete it, or save the file as plain text")
                self._lines[index] = forbidden.sub("", line)

    def _mend_tabs(self) -> None:
        tabbed = set()
        for index, line in enumerate(self._lines):
            if not line.strip() or (line[0] == "\t" and line.lstrip().startswith("#")):
                self._lines[index] = ""
            elif "\t" in line and (found := re.match(r"[ -]*\t", line)):
                at = Position(self._file, index + 1, found.end())
                self._problems.add(at, "this line is indented with a tab", "indent with spaces")
                tabbed.add(index)
        if tabbed:
            trials = [
                [
                    line.expandtabs(size) if i in tabbed else line
                    for i, line in enumerate(self._lines)
                ]
                for size in (2, 4)
            ]
            self._lines = max(trials, key=self._lines_parsed)

    def _lines_parsed(self, lines: list[str]) -> int:
        error = self._first_error(lines)
        return error.problem_mark.line if error and error.problem_mark else len(lines)

    def _quote(self, index: int) -> bool:
        """Put quotes around the line's value, if their absence can be what is wrong."""
        line = self._lines[index] if index < len(self._lines) else ""
        found = re.fullmatch(_LINE_WITH_VALUE, line) if len(line) < 1000 else None
        if not found or not (cause := _why_quotes(found[2])):
            return False
        start, value = found.groups()
        at = Position(self._file, index + 1, len(start) + 1)
        self._problems.add(at, f"text that {cause} needs quotes", f"write {quoted(value)}")
        self._lines[index] = start + json.dumps(value, ensure_ascii=False)
        return True


def _why_quotes(value: str) -> str:
    if value.startswith(("**", "@", "`", "%")) or re.match(r"\{[\w ]+\}.|\[[^\]]*\] *\w", value):
        return f'starts with "{value[0]}"'
    if value[0] not in "\"'{[&*#" and re.search(r":( |$)", value.split(" #")[0]):
        return "holds a colon"
    return ""
