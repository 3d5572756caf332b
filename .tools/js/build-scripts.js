// `make js`: builds site/scripts/ into site/static/js/.
// A file directly in a feature's folder is an entry, and its subfolders hold modules. The lower layers have only modules.
import { createHash } from "node:crypto";
import { readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";
import { HTMX, SITE, WITHOUT_HTMX } from "./floors.js";

const SOURCES = "site/scripts";
const OUTPUT = "site/static/js";
const TOOLS = [".tools/js/build-scripts.js", ".tools/js/floors.js", ".tools/js/package.json"];
// Not being modules, these would share their names with each other and with an owner's scripts.
const CLASSIC = ["early", "room-early", "today", "service-check", "offline-worker"];
const ONLY_MODULES = ["board", "engine", "photos", "shared", "state", "storage", "transport"];
const BY_GAME = ["games/", "rules/"]; // their files are named after the games, so they keep their folders

const entries = readdirSync(SOURCES, { withFileTypes: true })
  .filter((folder) => folder.isDirectory() && !ONLY_MODULES.includes(folder.name))
  .flatMap((folder) => readdirSync(`${SOURCES}/${folder.name}`).map((file) => `${SOURCES}/${folder.name}/${file}`))
  .filter((path) => path.endsWith(".js"))
  .sort();

/** Resolves to the file that it wrote, and the sources in it. */
async function buildEntry(entry) {
  const name = basename(entry, ".js");
  const floor = WITHOUT_HTMX.includes(name) ? SITE : HTMX;
  const folder = BY_GAME.find((each) => entry.startsWith(`${SOURCES}/${each}`)) ?? "";
  const outfile = `${OUTPUT}/${folder}${name}.js`;
  const { metafile } = await build({
    entryPoints: [entry],
    outfile,
    bundle: true,
    minify: true,
    metafile: true,
    format: CLASSIC.includes(name) ? "iife" : "esm",
    target: [`chrome${floor.chrome}`, `ios${floor.safari_ios}`, `firefox${floor.firefox}`],
    supported: { destructuring: true }, // esbuild holds a rare fault of old Safari against all of it, and cannot rewrite it
  });
  return [outfile, Object.keys(metafile.inputs).sort()];
}

rmSync(OUTPUT, { recursive: true, force: true });
const builtFrom = Object.fromEntries(await Promise.all(entries.map(buildEntry)));
if (Object.keys(builtFrom).length < entries.length) throw new Error("Two entries have the same name.");

// By these a test sees, without Node, that the output is stale.
const digest = (path) => createHash("sha256").update(readFileSync(path, "utf8").replaceAll("\r\n", "\n")).digest("hex").slice(0, 16);
const files = [...new Set([...TOOLS, ...Object.entries(builtFrom).flat(2)])].sort();
const digests = Object.fromEntries(files.map((path) => [path, digest(path)]));
writeFileSync(`${SOURCES}/built.json`, `${JSON.stringify({ digests, builtFrom }, null, 1)}\n`);
