// Shows the cursor in the grid: its outline, its draft, the keyboard's focus and the scrolling.
class Focus {
  /** @param {Grid} grid @param {Cursor} cursor @param {Keyboard} keyboard */
  constructor(grid, cursor, keyboard) {
    this.grid = grid;
    this.cursor = cursor;
    this.keyboard = keyboard;
    /** @type {Box | null} */
    this.drafted = null;
  }

  /** @type {(moved: boolean, listed: boolean, hasPad: boolean) => void} */
  show(moved, listed, hasPad) {
    const { box, draft, row } = this.cursor;
    const { element, heads, rows, totals } = this.grid;
    const control = box && this.grid.field(box.field);
    const slot = control && asPart(control.parentElement);
    const lines = [heads[0].parentElement, rows[row], totals];
    moveClass(element, "cursor", slot ? [slot] : []);
    moveClass(
      element,
      "at-cursor",
      lines.flatMap((line) => (box && line ? line.children[box.side + 1] : [])),
    );
    this.showDraft();
    if (document.querySelector("dialog[open]")) return;

    // On a touch screen, focus would open a choice's own list over the pad's.
    const takesFocus =
      control && !(hasPad && box.slot.kind === "choice" && !this.keyboard.keyIsDown);
    const active = asPart(document.activeElement);
    if (moved && takesFocus) control.focus({ preventScroll: true });
    else if (moved && active !== control && element.contains(active)) active.blur();
    // What a box holds is selected, so that typing replaces it.
    const atRest = draft === null && control?.type === "text" && control === document.activeElement;
    if (atRest && control.value && (moved || !this.keyboard.editing)) control.select();
    if (moved && slot) reveal(asPart(slot.closest(".seat")), slot, listed);
  }

  // A box whose draft was dropped shows what it holds again.
  showDraft() {
    const { play, draft } = this.cursor;
    const box = draft === null ? null : this.cursor.box;
    const dropped = this.drafted && this.drafted.field !== box?.field && play.find(this.drafted);
    if (dropped) setValue(this.grid.field(dropped.field), play.text(dropped));
    if (box) setValue(this.grid.field(box.field), draft ?? "");
    this.drafted = box;
  }
}

// Scrolls a box out from under the names, the labels and the totals, by whole columns.
/** @type {(cell: Part, slot: Part, listed: boolean) => void} */
function reveal(cell, slot, listed) {
  const scroller = byId("scroller");
  const table = /** @type {HTMLTableElement} */ (document.getElementById("scores"));
  const view = scroller.getBoundingClientRect();
  const isName = cell.tagName === "TH";
  const row = cell.getBoundingClientRect();
  const box = row.width > view.width / 1.5 ? slot.getBoundingClientRect() : row;
  /** @type {(section: HTMLTableSectionElement | null) => DOMRect} */
  const labelOf = (section) =>
    listed || !section ? new DOMRect() : section.rows[0].cells[0].getBoundingClientRect();
  const corner = labelOf(table.tHead);
  const top = view.top + (isName ? 0 : corner.height) + (listed ? row.height : 0);
  const bottom = view.bottom - labelOf(table.tFoot).height - (listed ? row.height / 2 : 0);
  /** @type {(start: number, end: number, from: number, to: number) => number} */
  const beyond = (start, end, from, to) =>
    start < from ? start - from : Math.max(0, Math.min(end - to, start - from));
  const across = beyond(
    box.left,
    box.right,
    view.left + corner.width,
    view.left + scroller.clientWidth,
  );
  const down = beyond(row.top, row.bottom, top, bottom);
  if (across || down) scroller.scrollBy(across, down);
}
