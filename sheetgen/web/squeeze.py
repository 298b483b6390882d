"""The page's own scripts and styles, without what only their readers need.

It works a line at a time, and leaves any line alone that it would take a parser to understand.
Statements must end with a semicolon, and a string must end on its line.
"""

import re
from collections.abc import Iterable
from pathlib import Path

_TYPE = re.compile(r"/\*\* @.*?\*/ ?")
_COMMENT = re.compile(r"""(?m)^\s*(?://.*|/\*(?s:.*?)\*/)|(?<=[;,{}]) (?://|/\*) [^"`\n]*$""")
_STRING = r'"(?:[^"\\]|\\.)*"|`[^`]*`'
_STRING_OR_GAP = {
    ".js": re.compile(
        rf"({_STRING})|(?<=[^\w\s$+-]) | (?=[^\w\s$+-])|(?<=\w) (?=[+-] )|(?<=\w [+-]) (?=\w)"
    ),
    ".css": re.compile(rf"({_STRING})|(?<=[{{;:,>]) | (?=[{{}}>!])|;(?= ?}})"),
}
# A regular expression, a string in single quotes, or a template within a template.
_NEEDS_A_PARSER = {".js": re.compile(r"(?<![\w)\]] )/|'|`.*`.*`"), ".css": re.compile("'")}
_SHORTER = re.compile(rf"({_STRING})|(?<![\w$])\((\w+)\)(?==>)|\b(const)\b(?=[ \[{{])")
_IDLE_BREAK = re.compile(r"[;,]?\n(?=})|,?\n(?=[)\]])|(?<=[;,{(\[>&|=])\n|\n(?=[.?:])")


def squeezed(paths: Iterable[Path]) -> str:
    return _IDLE_BREAK.sub("", "\n".join(line for path in paths for line in _lines(path) if line))


def _lines(path: Path) -> Iterable[str]:
    gaps, needs_a_parser = _STRING_OR_GAP[path.suffix], _NEEDS_A_PARSER[path.suffix]
    text = _COMMENT.sub("", _TYPE.sub("", path.read_text("utf-8")))
    for line in map(str.strip, text.splitlines()):
        yield line if needs_a_parser.search(line) else _SHORTER.sub(_shorter, gaps.sub(r"\1", line))


def _shorter(found: re.Match[str]) -> str:
    """A string as it is, an arrow's lone parameter without its brackets, and `let` for `const`."""
    return found[1] or found[2] or "let"
