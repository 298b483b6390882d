"""The score table as HTML. It is whole without scripts; table.js copies a column to add one."""

from collections.abc import Callable, Iterator

from sheetgen.job import Job
from sheetgen.spec.model import Layout, Row
from sheetgen.web.markup import Markup, emphasised, join, tag

_LONGEST_NAME = 200


def score_table(job: Job) -> Markup:
    layout, names = job.layout, job.tables[0].names
    words = layout.words

    def line(head: str, cell: Callable[[int], str], *after: str, **attributes: object) -> Markup:
        return tag("tr", head, *map(cell, range(1, len(names) + 1)), *after, **attributes)

    def control(element: str, field: str, spoken: str, column: int, **attributes: object) -> Markup:
        label = f"{spoken}, {layout.player_name(column)}"
        # Every <output> is a live region by default, and only the result line should speak.
        quiet = "off" if element == "output" else None
        naming = {"name": f"{field}_p{column}", "aria_label": label, "aria_live": quiet}
        return tag(element, **naming, data_field=field, data_spoken=spoken, **attributes)

    def name_cell(column: int) -> Markup:
        box = control(
            "input", "name", words["name"], column, type="text", value=names[column - 1],
            placeholder=layout.player_name(column), maxlength=_LONGEST_NAME, dir="auto",
            autocomplete="off", autocapitalize="words", spellcheck="false", enterkeyhint="next",
        )  # fmt: skip
        caption = tag("span", layout.player_name(column), class_="caption")
        return tag("th", caption, box, scope="col", class_="seat")

    def score_line(row: Row) -> Markup:
        key, spoken = f"r{row.number}", layout.row_name(row)

        def cell(column: int) -> Markup:
            made = control(
                "input", f"made_{key}", f"{spoken}, {words['made_phase']}", column, type="checkbox"
            )
            box = control(
                "input", f"score_{key}", spoken, column, type="text", inputmode="numeric",
                autocomplete="off", enterkeyhint="next",
            )  # fmt: skip
            running = control(
                "output", f"running_{key}", f"{spoken}, {words['running_total']}", column
            )
            entry = tag("div", made if layout.phases else "", box, class_="entry")
            return tag("td", entry, running, tag("small", class_="reason"), class_="seat")

        return line(_row_heading(layout, row, len(names)), cell, data_row=row.number)

    def computed_line(field: str, label: str, note: str = "") -> Markup:
        head = tag("th", tag("b", label), tag("small", note) if note else "", scope="row")

        def cell(column: int) -> Markup:
            return tag("td", control("output", field, label, column), class_="seat")

        return line(head, cell, class_="total" if field == "total" else "computed")

    def body() -> Iterator[Markup]:
        for band in layout.bands():
            yield (
                score_line(band.row) if band.row else computed_line(band.key, band.name, band.note)
            )

    def remove_cell(column: int) -> Markup:
        label = f"{words['remove']} {layout.player_name(column)}"
        button = tag("button", words["remove"], type="button", class_="remove", aria_label=label)
        return tag("td", button, class_="seat")

    add = tag(
        "button",
        "+",
        type="button",
        id="add",
        aria_label=words["add_player"],
        title=words["add_player"],
    )
    corner = tag("th", words["round"], scope="col") if layout.numbered else tag("td")
    head = line(corner, name_cell, tag("td", add, class_="add scripted"))
    foot = line(tag("td"), remove_cell)
    parts = tag("thead", head), tag("tbody", *body()), tag("tfoot", foot, class_="scripted")
    return tag("table", *parts, id="scores", aria_labelledby="title")


def _row_heading(layout: Layout, row: Row, players: int) -> Markup:
    number = tag("b", str(row.number), class_="number") if layout.numbered else ""
    hidden = not row.note_at(players)
    note = tag("small", emphasised(row.note), data_players=row.note_for, hidden=hidden)
    text = tag("span", emphasised(row.label), " ", note if row.note else "")
    return tag("th", tag("div", join([number, " ", text])), scope="row")
