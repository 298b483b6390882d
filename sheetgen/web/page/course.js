// Rules + a game -> the rows that it is played over, and the program that scores them.
const MOST_ROWS = 1000;

/** @type {(rules: Rules, game: Game) => boolean} */
function isOpenEnded(rules, game) {
  const endless = rules.program.ends !== null || (rules.free_play && !rules.program.any_order);
  return endless && !game.ended;
}

// The fewest rows that show the game.
/** @type {(rules: Rules, game: Game) => number} */
function rowsNeeded(rules, game) {
  const usual = Math.max(rules.tables[game.seats.length].lines.length, game.dealt_for.length);
  if (game.ended) return Math.max(1, rowsUsed(game));
  return isOpenEnded(rules, game) ? Math.max(usual, rowsUsed(game)) : usual;
}

/** @type {(rules: Rules, game: Game, count: number) => {lines: Line[], sections: Section[], program: Program}} */
function courseOf(rules, game, count) {
  const table = rules.tables[game.seats.length];
  const sections = sectionsOf(table, count, game.ended);
  const lines = upTo(Math.max(count, lastOf(sections)?.last ?? 0)).map((row) => {
    const { lines: usual, cycle } = rules.tables[game.dealt_for[row]] ?? table;
    const past = row - usual.length;
    return numbered(
      rules.lines[usual[past < 0 ? row : usual.length - cycle + (past % cycle)]],
      row + 1,
    );
  });
  const program = {
    ...rules.program,
    rows: lines.map((line) => line.turn),
    sections: sections.map(({ first, last, bonus_at, bonus }) => ({
      first,
      last,
      bonus_at,
      bonus,
    })),
  };
  if (rules.free_play) {
    program.highest_wins = game.highest_wins ?? program.highest_wins;
    // An end that never comes, until the players say so.
    program.ends = isOpenEnded(rules, game) ? (program.ends ?? 0) : null;
  }
  return { lines, sections, program };
}

/** @type {(line: Line, n: number) => Line} */
function numbered(line, n) {
  const filled = (/** @type {string} */ text) => text.replace("{n}", String(n));
  const turn = { ...line.turn, name: filled(line.turn.name), place: filled(line.turn.place) };
  return { ...line, label: filled(line.label), turn };
}

// Where the usual rows end in a subtotal, further rows come in whole sections like it.
/** @type {(table: Table, count: number, cut: boolean) => Section[]} */
function sectionsOf(table, count, cut) {
  const sections = [...table.sections];
  const { cycle } = table;
  for (let last = lastOf(sections); last?.last >= table.lines.length && last.last < count;) {
    last = { ...last, first: last.first + cycle, last: last.last + cycle };
    sections.push(last);
  }
  return sections
    .filter((section) => !cut || section.last <= count)
    .map((section, index) => ({ ...section, label: section.label.replace("{n}", `${index + 1}`) }));
}

// For a game that was stored without its rules: numbered rounds, which add up.
/** @type {(page: Page) => Rules} */
function plainRules({ rules }) {
  const { words: own } = rules;
  const name = `${own.round} {n}`;
  /** @type {Slot} */
  const slot = { ...NAME_SLOT, key: "score", kind: "number" };
  const place = Basics.fill(own.row_in_sentence, {});
  const turn = { kind: 0, name, place, can_end: true, figures: {} };
  const table = {
    subtitle: "",
    lines: [0],
    cycle: 1,
    numbered: false,
    sections: [],
    sets: 1,
    sets_note: "",
  };
  /** @type {Input} */
  const input = {
    name: "score",
    label: "",
    kind: "number",
    by_player: false,
    blank: false,
    options: [],
  };
  return {
    ...rules,
    title: own.earlier_game,
    game: undefined,
    symbols: [],
    aim: "",
    free_play: true,
    program: {
      ...rules.program,
      fewest: 1,
      team_size: 1,
      unit: 1,
      highest_wins: false,
      any_order: false,
      running_totals: true,
      phases: 0,
      steps: [],
      missed: 0,
      shown: [],
      ends: null,
      ends_at: null,
      last_turn: false,
      play_on: false,
      end_bonuses: [],
      ahead: [],
      tie_breaks: [],
      kinds: [
        { inputs: [input], typed: true, optional: false, score: ["entry", "score"], checks: [] },
      ],
    },
    tables: Object.fromEntries(upTo(MOST_SEATS).map((index) => [index + 1, table])),
    lines: [
      { turn, label: name, note: "", note_for: null, wild: null, picture: 0, box: 0, amount: null },
    ],
    boxes: [[slot, { ...slot, key: "running", kind: "running", spoken: `, ${own.running_total}` }]],
    pictures: [""],
    foot: [{ key: "total", name: own.total, note: "" }],
    shown: [],
    phases: [],
    cards: [],
    key: [],
    fold_outs: [],
  };
}
