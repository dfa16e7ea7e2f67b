// SQL to read: a line at a time, so that a long one wraps under its own start.

import { el } from "../common/dom.js";

const KEYWORDS =
  "CREATE TABLE VIEW PRIMARY FOREIGN KEY REFERENCES NOT NULL UNIQUE CHECK IN DEFAULT " +
  "INTEGER REAL TEXT BLOB NUMERIC";
const TOKEN = new RegExp(`(--.*|'[^']*'|\\b(?:${KEYWORDS.replaceAll(" ", "|")})\\b)`);

function token(text) {
  const kind = { "-": "comment", "'": "string" }[text[0]] ?? "keyword";
  return el("span", { class: kind }, text);
}

function line(text) {
  // Splitting on a group leaves the tokens at the odd places.
  const pieces = text.split(TOKEN).map((piece, index) => (index % 2 ? token(piece) : piece));
  return el("div", { class: /^CREATE/i.test(text) && "statement" }, pieces);
}

export const listing = (sql) => sql.trim().split("\n").map(line);

/** A query that runs on this schema, to start from. */
export function starter(schema) {
  const [, table] = /CREATE TABLE (?:IF NOT EXISTS )?([^(]+?)\s*\(/i.exec(schema) ?? [];
  return table ? `SELECT *\nFROM ${table}` : "";
}
