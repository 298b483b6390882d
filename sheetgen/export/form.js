// Between a PDF viewer and scoring.js. It runs as the result field's calculation, in ES3.
function calculate(doc, event, rules, columns) {
  function prefixOf(field) {
    return /^(g[0-9]+_)?/.exec(field.name)[0];
  }

  // Every game of a stack is calculated on every change, so the others leave at once.
  var prefix = prefixOf(event.target);
  if (event.source && event.source.name && prefixOf(event.source) !== prefix) {
    event.rc = false;
    return;
  }

  // A field's value arrives converted: "007" as 7, and a lone space as 0.
  function textOf(field) {
    var text = field.valueAsString;
    if (typeof text !== "string") text = field.value;
    return text === null || text === undefined ? "" : String(text);
  }

  function read(name) {
    return textOf(doc.getField(prefix + name));
  }

  function write(name, text) {
    var field = doc.getField(prefix + name);
    if (textOf(field) !== text) field.value = text;
  }

  function readColumn(number) {
    var entries = { name: read("name_p" + number), scores: [], made: [] };
    // Some viewers cannot draw such a name in the result line, but its column still tells.
    if (/[^\u0000-\u00ff\u2019\u3000]/.test(entries.name)) entries.name += " #" + number;
    for (var r = 1; r <= rules.rows.length; r++) {
      entries.scores.push(read("score_r" + r + "_p" + number));
      entries.made.push(rules.phases > 0 && read("made_r" + r + "_p" + number) === "Yes");
    }
    return entries;
  }

  var entries = [];
  for (var number = 1; number <= columns; number++) entries.push(readColumn(number));
  var outcome = Scoring.score(rules, entries);
  Scoring.show(rules, outcome, write);
  event.value = outcome.result;
}
