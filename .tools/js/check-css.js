// Usage: node check-css.js FOLDER
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { faults } from "./css.js";

const folder = process.argv[2];
for (const name of readdirSync(folder, { recursive: true }).filter((file) => file.endsWith(".css"))) {
  const path = join(folder, name);
  for (const fault of faults(readFileSync(path, "utf8"))) {
    console.error(`${path}:${fault}`);
    process.exitCode = 1;
  }
}
