// The parts of an endpoint: how each is shown as text, and read back from it.

import { parseExactly } from "../common/json.js";

const ACCESS_EXAMPLE = '{"courier": "courier_id == me"}';

/** A comma inside brackets, as in `sort (string, required)`, ends nothing. */
const items = (text) =>
  text
    .split(/,(?![^(]*\))/)
    .map((item) => item.trim())
    .filter(Boolean);

function readPath(text) {
  if (!text.trim()) throw new Error("An endpoint needs a path.");
  return text;
}

function readStatus(text) {
  if (!/^\s*\d{1,3}\s*$/.test(text)) throw new Error("A status is a number, such as 201 or 404.");
  return Number(text);
}

function readBody(text) {
  if (!text.trim()) return {};
  let body;
  try {
    body = parseExactly(text);
  } catch (error) {
    throw new Error(`This is not valid JSON: ${error.message}`);
  }
  if (!/^\s*[{["]/.test(text)) throw new Error('A body is an object, such as {"title": "string"}.');
  return body;
}

function readAccess(text) {
  const access = text.trim().startsWith("{") || !text.trim() ? readBody(text) : null;
  if (access && Object.values(access).every((value) => typeof value === "string")) return access;
  throw new Error(`Access is a condition for each role, such as ${ACCESS_EXAMPLE}.`);
}

function showBody(body = {}) {
  const text = JSON.stringify(body, null, 2);
  return text === "{}" ? "" : text;
}

const line = { show: (text = "") => text, read: String };
const names = { show: (list = []) => list.join(", "), read: items };
const codes = { ...names, read: (text) => items(text).map(readStatus) };
const body = { show: showBody, read: readBody, tag: "textarea", example: '{"title": "string"}' };

export const PARTS = {
  method: {
    ...line,
    label: "Method",
    choices: "GET POST PUT PATCH DELETE HEAD OPTIONS".split(" "),
  },
  path: { ...line, read: readPath, label: "Path", example: "/things/{id}" },
  status_code: { show: (code = 200) => String(code), read: readStatus, label: "Status" },
  description: { ...line, label: "Description" },
  roles: { ...names, label: "Roles", example: "courier, caretaker" },
  access: { ...body, read: readAccess, label: "Access", example: ACCESS_EXAMPLE },
  query_params: { ...names, label: "Query parameters", example: "q, limit" },
  error_codes: { ...codes, label: "Error codes", example: "404, 409" },
  headers: { ...names, label: "Headers", example: "If-Match" },
  request_body: { ...body, label: "Request body" },
  response_body: { ...body, label: "Response body" },
  error_body: { ...body, label: "Error body", example: '{"code": "string"}' },
};

/** Why this text can't be sent as the part, or null. */
export function mistakeIn(name, text) {
  try {
    PARTS[name].read(text);
    return null;
  } catch (error) {
    return error.message;
  }
}
