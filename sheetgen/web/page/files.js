// Games as a file, for `tally` and for another device. docs/formats.md has the format.
const FILE_KIND = "sheetgen games";
const FILE_FORMAT = 1;
const MOST_FILE_BYTES = 20e6;

/** @type {(plays: Play[]) => string} */
function fileOf(plays) {
  /** @type {Record<string, Rules>} */
  const rulebooks = {};
  const games = plays.map((play) => {
    const { players, ...game } = play.game;
    const rules = fingerprint(JSON.stringify(play.rules));
    rulebooks[rules] = play.rules;
    /** @type {Record<string, string>} */
    const fields = {};
    game.seats.forEach((id, seat) => {
      fields[Fields.nameField(seat)] = players[id].name;
      for (const [cell, text] of Object.entries(players[id].cells)) {
        const box = play.find({ player: id, cell, row: rowOf(cell) });
        fields[box?.field ?? `${cell}_${play.program.team_size > 1 ? "t" : "p"}${seat + 1}`] = text;
      }
    });
    const title = play.rules.game ?? play.rules.title;
    return { ...game, rules, game: title, fields, program: play.program };
  });
  return JSON.stringify({ kind: FILE_KIND, format: FILE_FORMAT, games, rules: rulebooks });
}

/** @type {(plays: Play[]) => void} */
function download(plays) {
  const [{ game, rules }] = plays;
  const several = plays.length > 1;
  const name = several
    ? `${say("past_games")} ${today()}`
    : `${game.title || rules.title} ${game.day || today()}`;
  const href = URL.createObjectURL(new Blob([fileOf(plays)], { type: "application/json" }));
  el("a", {
    href,
    download: `${name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-")}.json`,
  }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

// Every game of a file with its rules; or, if any part cannot be trusted, the word that says why.
/** @type {(text: string, page: Page) => {game: Game, rules: Rules}[] | string} */
function gamesIn(text, page) {
  const file = attempt(() => JSON.parse(text));
  if (file?.kind !== FILE_KIND) {
    return !file && text.includes(`"${FILE_KIND}"`) ? "file_damaged" : "file_foreign";
  }
  if (file.format > FILE_FORMAT) return "file_newer";
  const isSaved = having({
    id: (id) => /^[\w-]{1,40}$/.test(id) && !(id in Object.prototype),
    rules: isText,
    seats: listOf(isWhole, 1),
    fields: mapOf(isText),
  });
  if (!having({ format: oneOf(FILE_FORMAT), games: listOf(isSaved, 1), rules: isObject })(file)) {
    return "file_damaged";
  }
  const found = [];
  for (const saved of file.games) {
    const rules = trustedRules(file.rules[saved.rules], page);
    const players = playersOf(saved.seats, saved.fields);
    const game = salvagedGame({ ...saved, players }, String(saved.id));
    const whole =
      game &&
      players &&
      game.seats.length === saved.seats.length &&
      !differences(players, game.players).length;
    if (!rules || !game || !whole || !(game.seats.length in rules.tables)) return "file_damaged";
    found.push({ game: { ...game, rules: fingerprint(JSON.stringify(rules)) }, rules });
  }
  return found;
}

/** @type {(seats: number[], fields: Record<string, string>) => Record<string, Player> | null} */
function playersOf(seats, fields) {
  /** @type {Record<string, Player>} */
  const players = Object.fromEntries(seats.map((id) => [id, { name: "", cells: {} }]));
  for (const [field, text] of Object.entries(fields)) {
    const [, cell, column] = /^(name|.+_r\d+)_[pt](\d+)$/.exec(field) ?? [];
    const player = players[seats[+column - 1]];
    if (!player) return null;
    if (cell === "name") player.name = text;
    else player.cells[cell] = text;
  }
  return players;
}

// Adds a file's games in one step, and gives what to tell the user.
/** @type {(library: Library, file: File) => Promise<string>} */
async function openFile(library, file) {
  const text = file.size > MOST_FILE_BYTES ? "" : await file.text().catch(() => "");
  const found = gamesIn(text, library.page);
  const { name } = file;
  if (typeof found === "string") return say(found, { name });
  for (const { game, rules } of found) library.rulebooks.set(game.rules, rules);
  const fresh = found.flatMap(({ game }) => library.merged(game) ?? []);
  library.step(
    say("open_name", { name }),
    fresh.flatMap(({ id }) => library.game(id) ?? []),
    (world) => {
      for (const game of fresh) world.games[game.id] = game;
      if (found.length === 1 && fresh.length) world.open = fresh[0].id;
    },
  );
  return say(fresh.length ? "file_opened" : "file_known", { name, count: fresh.length });
}
