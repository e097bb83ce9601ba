// Writes the bundle into the Python package. With --check, fails if the one there is stale.
import { readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { po } from "gettext-parser";

const PACKAGE = "../pyramid_widget";

/** The catalogue's entries that the front end uses. Python words all the rest. */
function frontEndWords(language) {
  const file = readFileSync(`${PACKAGE}/teaching/locale/${language}.po`);
  const entries = Object.values(po.parse(file).translations[""]);
  const ours = entries.filter((entry) => entry.comments?.reference?.includes("js/src/"));
  return Object.fromEntries(ours.map((entry) => [entry.msgid, entry.msgstr[0]]));
}

const { outputFiles } = await build({
  entryPoints: [
    { in: "src/main.js", out: "pyramid" },
    { in: "src/styles/main.css", out: "pyramid" },
  ],
  outdir: `${PACKAGE}/static`,
  bundle: true,
  format: "esm",
  charset: "utf8",
  target: ["chrome105", "safari16", "firefox115"],
  define: { CATALOGUES: JSON.stringify({ es: frontEndWords("es") }) },
  banner: {
    js: "// Built from js/src by js/build.js.",
    css: "/* Built from js/src by js/build.js. */",
  },
  write: false,
});

for (const { path, text } of outputFiles) {
  if (!process.argv.includes("--check")) {
    writeFileSync(path, text);
  } else if (readFileSync(path, "utf8") !== text) {
    console.error(`${path} is stale. Run: npm --prefix js run build`);
    process.exitCode = 1;
  }
}
