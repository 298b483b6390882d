// Between a PDF viewer and scoring.js. It runs as the result field's calculation, in ES3.
function calculate(doc, event, rules, columns, numeralNames) {
  function prefixOf(field) {
    return /^(g[0-9]+_)?/.exec(field.name)[0];
  }

  // Every game of a stack is calculated on every change, so the others leave at once.
  var prefix = prefixOf(event.target);
  if (event.source && event.source.name && prefixOf(event.source) !== prefix) {
    event.rc = false;
    return;
  }

  // A field's value arrives converted: "007" as 7, and in MuPDF the name "Nan" as NaN.
  // Only some viewers keep what was typed in valueAsString. Firefox turns a lone space to NaN.
  function textOf(field) {
    var text = field.valueAsString;
    if (typeof text === "string") return text === "NaN" && field.value !== text ? "" : text;
    var value = field.value;
    return value === null || value === undefined ? "" : String(value);
  }

  function readName(number) {
    var name = read("name_p" + number);
    for (var i = 0; i < numeralNames.length; i++) {
      if (name === String(Number(numeralNames[i]))) return numeralNames[i];
    }
    // Some viewers cannot draw such a name in the result line, but its column still tells.
    return /[^\u0001-\u00ff\u2019\u3000]/.test(name) ? name + " #" + number : name;
  }

  function read(name) {
    return textOf(doc.getField(prefix + name));
  }

  function write(name, text) {
    var field = doc.getField(prefix + name);
    if (textOf(field) !== text) field.value = text;
  }

  function readColumn(number) {
    var entries = { name: readName(number), scores: [], made: [] };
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
