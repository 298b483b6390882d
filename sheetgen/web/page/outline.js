// What a list of games says of each.

/** @type {(play: Play) => Outline} */
function outlineOf(play) {
  const { game, rules, outcome, program } = play;
  // The row's name is in the game's language, so the words around it are too.
  const word = rules.words[program.any_order ? "unfinished" : "unfinished_in"];
  return {
    id: game.id,
    sheet: game.sheet,
    title: game.title || rules.title,
    language: rules.language,
    date: dateOf(game),
    finished: outcome.complete,
    state: outcome.complete ? "" : Basics.fill(word, { row: play.lines[play.round].turn.place }),
    totals: play.ranked.map((side) => ({
      name: play.columns[side].name,
      total: play.written(play.columns[side].total),
      winner: outcome.winners.includes(side),
    })),
  };
}

/** @type {(game: Game) => string} */
function dateOf({ date, day }) {
  // "en" does not say whether the day or the month comes first, and the device knows.
  const { lang } = document.documentElement;
  const written = (/** @type {string | undefined} */ locale) =>
    new Date(`${day}T12:00`).toLocaleDateString(locale, { dateStyle: "medium" });
  const inOwnLanguage = () => lang !== "en" && attempt(() => written(lang));
  return date.trim() || (day && (inOwnLanguage() || written(undefined)));
}

// For a page that lists the games and keeps none. The latest comes first.
/** @type {(page: Page) => Outline[]} */
function outlinesFor(page) {
  words = page.rules.words;
  const library = new Library(page);
  return library.games.map((game) => {
    const outline = outlineOf(library.play(game));
    const totals = outline.totals.map((each) => ({ ...each, total: withMinus(each.total) }));
    return { ...outline, totals };
  });
}
