"""Reading the games out of a saved form, or saying why there are none."""

import json
import logging
import re
from collections.abc import Iterator
from io import BytesIO
from typing import Any, NamedTuple, get_args, get_origin, get_type_hints, is_typeddict

from pypdf import PdfReader
from pypdf.errors import DependencyError, FileNotDecryptedError
from pypdf.generic import StreamObject, create_string_object

from sheetgen.errors import SheetError
from sheetgen.scoring.record import CREATOR, FORM_FORMAT, FORM_KEYWORD, RECORD_FIELD, Record
from sheetgen.scoring.rules import SPOKEN
from sheetgen.scoring.score import Entries

_RECORD_NAME = re.compile(rf"((?:g[0-9]+_)?){RECORD_FIELD}")
_SCORE_NAME = re.compile(r"(g[0-9]+_)?((score|made)_r[0-9]+|total)_p[0-9]+")
_USE_THE_ORIGINAL = "use a copy that the viewer saved as a form, with Save and not with Print"

logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # damage is reported once, in our words


class SavedGame(NamedTuple):
    page: int
    record: Record
    entries: list[Entries]


class _Fields(NamedTuple):
    values: dict[str, str]
    pages: dict[str, int]
    creator: str
    keywords: str


def holds_scores(data: bytes) -> bool:
    values = _read_fields(data).values
    return any(_SCORE_NAME.fullmatch(name) and value.strip() for name, value in values.items())


def read_games(data: bytes) -> list[SavedGame]:
    fields = _read_fields(data)
    records = [found for name in fields.values if (found := _RECORD_NAME.fullmatch(name))]
    if not records:
        raise _no_games(fields)
    return [_game(fields, prefix=found[1]) for found in records]


def _read_fields(data: bytes) -> _Fields:
    if b"%PDF-" not in data[:1024]:
        what = "it is not a PDF, so not a sheetgen form" if data else "it is damaged: it is empty"
        raise SheetError(what, "give a sheet that was made with --fillable")
    try:
        reader = PdfReader(BytesIO(data))
        values, pages = {}, {}
        for page, name, value in _widgets(reader):
            values[name], pages[name] = value, page
        info: Any = reader.metadata or {}
        creator, keywords = (_text(info[k]) if k in info else "" for k in ("/Creator", "/Keywords"))
    except (FileNotDecryptedError, DependencyError):
        raise SheetError("it is encrypted", "save a copy without a password") from None
    except Exception as error:  # pypdf fails in many ways on a damaged file
        raise _damaged(str(error)) from None
    return _Fields(values, pages, creator, keywords)


def _widgets(reader: Any) -> Iterator[tuple[int, str, str]]:
    """By way of the pages: that tells a game's page, and survives a merge of several forms."""
    for number, page in enumerate(reader.pages, 1):
        for annotation in page.annotations or ():
            widget = annotation.get_object()
            # Some viewers split a field into a parent with the value and a child that shows it.
            field = widget["/Parent"] if "/T" not in widget and "/Parent" in widget else widget
            if widget.get("/Subtype") == "/Widget" and "/T" in field:
                value = _text(field["/V"]) if "/V" in field else ""
                is_check = field.get("/FT") == "/Btn"
                yield number, _text(field["/T"]), "" if is_check and "Off" in value else value


def _text(value: object) -> str:
    if isinstance(value, StreamObject):
        value = create_string_object(value.get_data())
    if isinstance(value, bytes):
        return value.decode("utf-8-sig", "replace")
    return str(value) if isinstance(value, str | int | float) else ""


def _no_games(fields: _Fields) -> SheetError:
    if FORM_KEYWORD in fields.keywords or any(map(_SCORE_NAME.fullmatch, fields.values)):
        return SheetError("it was flattened: its form fields are gone", _USE_THE_ORIGINAL)
    if fields.creator == CREATOR:
        return SheetError("it is a sheet to print, not a sheetgen form", "make one with --fillable")
    if fields.values:
        return SheetError("it is not a sheetgen form", "give a sheet that was made with --fillable")
    return SheetError("it is not a sheetgen form", f"if it once was, {_USE_THE_ORIGINAL}")


def _damaged(detail: str) -> SheetError:
    return SheetError(f"it is damaged ({detail})", "save or copy it again from the viewer")


def _game(fields: _Fields, prefix: str) -> SavedGame:
    record = _record(fields.values[prefix + RECORD_FIELD])
    rows = range(1, len(record["rules"]["rows"]) + 1)
    phases = record["rules"]["phases"] > 0

    def value(name: str) -> str:
        if prefix + name not in fields.values:
            message = f"it was partly flattened: the field {prefix}{name} is gone"
            raise SheetError(message, _USE_THE_ORIGINAL)
        return fields.values[prefix + name]

    entries: list[Entries] = [
        {
            "name": value(f"name_p{column}"),
            "scores": [value(f"score_r{row}_p{column}") for row in rows],
            "made": [phases and bool(value(f"made_r{row}_p{column}")) for row in rows],
        }
        for column in range(1, record["columns"] + 1)
    ]
    return SavedGame(fields.pages[prefix + RECORD_FIELD], record, entries)


def _record(text: str) -> Record:
    try:
        record: Record = json.loads(text)
        if record["format"] > FORM_FORMAT:
            message = f"its form has format {record['format']}; this sheetgen reads {FORM_FORMAT}"
            raise SheetError(message, "install a newer sheetgen")
        rules = record["rules"]
        sound = (
            _conforms(record, Record)
            and set(SPOKEN) <= rules["words"].keys()
            and min(rules["fewest"], len(rules["rows"])) > 0
            and all(1 <= s["first"] <= s["last"] <= len(rules["rows"]) for s in rules["sections"])
        )
    except (ValueError, TypeError, KeyError, RecursionError):
        sound = False
    if not sound:
        raise _damaged("the rules that it carries cannot be read")
    return record


def _conforms(value: Any, kind: Any) -> bool:
    """Whether JSON data has the type that an annotation declares."""
    if is_typeddict(kind):
        return all(_conforms(value[key], each) for key, each in get_type_hints(kind).items())
    if get_origin(kind) is list:
        return isinstance(value, list) and all(_conforms(v, get_args(kind)[0]) for v in value)
    if get_origin(kind) is dict:
        return isinstance(value, dict) and all(
            _conforms(v, get_args(kind)[1]) for v in value.values()
        )
    return isinstance(value, kind)
