// Column widths that cut off no name or figure. Where the columns cannot all fit, a whole number
// of them fills the screen, and the table scrolls a column at a time.
const NAME_SIZES = [17, 15, 13, 12]; // px
const SLOT_WIDTHS = { tick: 46, short: 46, long: 52, choice: 128 };
const PRINTED_WIDTHS = { upright: 540, wide: 800 }; // px for the columns, on the narrower paper
const MOST_UPRIGHT = 630; // px of boxes on screen that still print well on an upright page
const ruler = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d")
);
/** @type {Map<string, number>} */
const measured = new Map();

// In ems of bold type. Lines may break between words.
/** @type {(text: string) => number} */
function widestWord(text) {
  if (!measured.has(text)) {
    ruler.font = "700 100px system-ui, sans-serif";
    measured.set(
      text,
      Math.max(...text.split(/\s+/).map((word) => ruler.measureText(word).width / 100)),
    );
  }
  return measured.get(text) ?? 0;
}

/** @type {(grid: Grid, play: Play, room: number) => void} */
function fitColumns(grid, play, room) {
  const { element } = grid;
  const { team_size } = play.program;
  const figures = play.columns.map((_, side) => figureWidth(play, side));
  const members = play.columns.map((column) => column.members);
  if (!hasChanged(grid.totals, JSON.stringify([members, figures, room, play.lines.length]))) return;
  const box = boxWidth(play, element.classList.contains("stacked"));
  const names = members.map((each) => team_size * Math.max(...each.map(widestWord)));
  const labels = labelWidths(play, room);
  /** @type {(size: number) => number[]} */
  const needs = (size) =>
    names.map((ems, side) =>
      Math.ceil(Math.max(box, figures[side] * size, ems * size + 7 * team_size)),
    );
  const tries = [
    ...NAME_SIZES.slice(0, 2).map((size) => [labels.roomy, size]),
    ...NAME_SIZES.map((size) => [labels.tight, size]),
  ];
  const fitting = tries.find(([label, size]) => label + Basics.sum(needs(size)) <= room);
  const [least, size] = fitting ?? [labels.tight, NAME_SIZES[2]];
  const widths = fitting ? sharedOut(needs(size), room - least) : paged(needs(size), room - least);
  // The labels take the odd pixels.
  const label =
    least +
    (fitting
      ? room - least - Basics.sum(widths)
      : widths[0] > room - least
        ? 0
        : (room - least) % widths[0]);

  const isWide = play.sides * box > MOST_UPRIGHT;
  const printed = PRINTED_WIDTHS[isWide ? "wide" : "upright"] / play.sides;
  const facts = {
    "--room": `${room}px`,
    "--label": `${label}px`,
    "--name": `${size}px`,
    "--table": `${label + Basics.sum(widths)}px`,
    "--printed-label": `${Math.ceil(labels.roomy * 0.85)}px`,
    "--printed-around": `${printedAround(play, isWide)}mm`,
    "--printed-name": `${Math.max(7, Math.min(15, (printed - 4 * team_size) / Math.max(...names))).toFixed(1)}px`,
    "--printed-figure": `${Math.min(15, printed / Math.max(box / 15, ...figures)).toFixed(1)}px`,
  };
  for (const [name, value] of Object.entries(facts)) setStyle(byId("scroller"), name, value);
  widths.forEach((width, side) => setStyle(grid.heads[side], "--width", `${width}px`));
  if (hasChanged(element, String([label, widths]))) {
    // WebKit keeps a fixed table's old columns until it has been laid out some other way.
    setStyle(element, "table-layout", "auto");
    element.getBoundingClientRect();
    setStyle(element, "table-layout", "fixed");
  }
  element.classList.toggle("tight", least < labels.roomy);
  document.body.classList.toggle("wide", isWide);
  document.body.classList.toggle("paged", !fitting); // sticking and snapping slow every key
  grid.paging = fitting
    ? null
    : { width: widths[0], inView: Math.max(1, Math.round((room - label) / widths[0])) };
}

// Whole columns give no sign that there are more, so the corner says how many lie to either side.
/** @type {(grid: Grid) => void} */
function showColumnsInView({ paging, heads }) {
  const corner = asPart(heads[0].previousElementSibling);
  if (!paging || document.body.classList.contains("listed")) {
    return setAttribute(corner, "data-more", false);
  }
  const before = Math.round(byId("scroller").scrollLeft / paging.width);
  const after = heads.length - before - paging.inView;
  setAttribute(
    corner,
    "data-more",
    [before > 0 && `‹\xa0${before}`, after > 0 && `${after}\xa0›`].filter(Boolean).join("\u2003"),
  );
}

// What the title, the names, the result and the key take of a printed page's height, in mm.
/** @type {(play: Play, isWide: boolean) => number} */
function printedAround({ rules }, isWide) {
  const key = byId("key");
  const lettersInALine = isWide ? 165 : 120;
  const prose = [...key.querySelectorAll("p, dl")].map((each) =>
    Math.ceil(each.textContent.length / lettersInALine),
  );
  const lines =
    Basics.sum(prose) + key.querySelectorAll("tr").length + Math.ceil(rules.phases.length / 4);
  return 38 + 4 * lines + 6 * key.querySelectorAll("section").length;
}

// What the boxes of one side need, in px.
/** @type {(play: Play, stacked: boolean) => number} */
function boxWidth({ rules }, stacked) {
  /** @type {(slot: Slot) => number} */
  const width = (slot) => SLOT_WIDTHS[/** @type {keyof SLOT_WIDTHS} */ (sizeOf(slot))];
  return Math.max(
    ...rules.boxes.map((all) => {
      const slots = all.filter(isEntered);
      const labelled = (/** @type {Slot} */ slot) =>
        Math.max(width(slot), 11 * widestWord(slot.label) + 2);
      if (slots.length === 1) return width(slots[0]);
      return stacked ? Math.max(...slots.map(labelled)) : Basics.sum(slots.map(labelled));
    }),
  );
}

// What a side's longest figure needs, in ems of a name.
/** @type {(play: Play, side: number) => number} */
function figureWidth(play, side) {
  const { cells, total } = play.columns[side];
  const longest = Math.max(
    ...[total, ...cells.map((cell) => cell.score)].map((value) => play.written(value).length),
  );
  return 0.84 * longest + 0.6;
}

// The first column, with each label and its note on a line of its own; and with labels that wrap.
/** @type {(play: Play, room: number) => {roomy: number, tight: number}} */
function labelWidths({ lines, table, rules, sections }, room) {
  const labels = [
    ...new Set([
      ...lines.map((line) => line.label.replace(/\*\*/g, "")),
      ...sections.map((each) => each.label),
    ]),
  ];
  const picture = Math.max(
    ...lines.map(({ picture: index }) => pictureWidth(rules.pictures[index])),
  );
  const before = 22 + picture + (table.numbered ? 26 : 0);
  const whole = (/** @type {string} */ text) => widestWord(text.replace(/\s/g, "_"));
  const oneLine = Math.max(
    ...labels.map((label) => 15 * whole(label)),
    ...lines.map((line) => 11 * whole(line.note)),
  );
  const word = Math.max(
    ...labels.map((label) => 13 * Math.max(widestWord(label), Math.min(whole(label), 4.6))),
  );
  const foot = Math.max(...rules.foot.map(({ name }) => 17 * widestWord(name))) + 18;
  const tight = Math.ceil(Math.min(room / 2, Math.max(before - 8 + word, foot)));
  return { roomy: Math.ceil(Math.max(tight, Math.min(before + oneLine, 260))), tight };
}

/** @type {(picture: Markup) => number} */
function pictureWidth(picture) {
  return typeof picture === "string"
    ? 0
    : 8 + 0.22 * Number(picture[1].viewBox?.split(" ")[2] ?? 0);
}

// As even as the needs allow.
/** @type {(needs: number[], room: number) => number[]} */
function sharedOut(needs, room) {
  let even = room / needs.length;
  [...needs]
    .sort((a, b) => b - a)
    .forEach((need, taken) => {
      if (need > even) even = (room -= need) / (needs.length - taken - 1);
    });
  return needs.map((need) => Math.max(need, Math.floor(even)));
}

/** @type {(needs: number[], room: number) => number[]} */
function paged(needs, room) {
  const inView = Math.floor(room / Math.max(...needs));
  return needs.map(() => (inView ? Math.floor(room / inView) : Math.max(...needs)));
}
