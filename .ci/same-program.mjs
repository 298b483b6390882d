// sheetgen/web/squeeze.py has no parser. This holds each script that it shrinks to its source's tree.
import { execFileSync } from "node:child_process";
import console from "node:console";
import { readFileSync } from "node:fs";
import process from "node:process";

import { parse } from "acorn";

const SQUEEZE_ALL = `
import json, pathlib, runpy
squeezed = runpy.run_path("sheetgen/web/squeeze.py")["squeezed"]
print(json.dumps({str(p): squeezed([p]) for p in pathlib.Path("sheetgen").rglob("*.js")}))
`;

function tree(source) {
  const program = parse(source, { ecmaVersion: 2020 });
  return JSON.stringify(program, (key, value) => {
    if (key === "start" || key === "end") return undefined;
    return key === "kind" && value === "const" ? "let" : value;
  });
}

const squeezed = JSON.parse(execFileSync("python3", ["-c", SQUEEZE_ALL], { encoding: "utf8" }));
for (const [file, script] of Object.entries(squeezed)) {
  if (tree(script) !== tree(readFileSync(file, "utf8"))) {
    console.error(`${file} is another program once it is squeezed`);
    process.exitCode = 1;
  }
}
