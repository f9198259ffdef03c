// What is wrong with a translation, judged against the English.

import { bodyOf, entriesOf, idOf, ofType, quotedBy } from "./files.js";

const FUNCTIONS = ["CAPITAL", "FORM"];
const PLURALS = ["zero", "one", "two", "few", "many", "other"];

const keysOf = ({ variants }) => variants.map(({ key }) => key.name ?? key.value);
const textOf = (entry) =>
  ofType(entry.value, "TextElement")
    .map(({ value }) => value)
    .join(" ");

/** A message, and those that it quotes. They share its variables. */
function withQuoted(id, entries) {
  const ids = new Set([id]);
  for (const one of ids)
    for (const { id: quoted } of ofType(entries.get(one), "MessageReference")) ids.add(quoted.name);
  return [...ids].map((one) => entries.get(one));
}

/** Each variable of a message: whether it is shown, and the variants that it chooses among. */
function variablesOf(id, entries) {
  const [all, variables] = [withQuoted(id, entries), new Map()];
  const choices = ofType(all, "SelectExpression");
  for (const use of ofType(all, "VariableReference")) {
    const choice = choices.find(({ selector }) => selector === use);
    const { isShown, keys } = variables.get(use.id.name) ?? { isShown: false, keys: [] };
    variables.set(use.id.name, { isShown: isShown || !choice, keys: [...keys, ...(choice ? keysOf(choice) : [])] });
  }
  return variables;
}

function* variableFaults(english, own, plurals) {
  for (const [name, { isShown, keys }] of english) {
    // A language may do without plurals, but not without a case that changes the meaning.
    const cases = new Set(keys.filter((key) => !PLURALS.includes(key) && key !== "1"));
    const lacking = [...cases].filter((key) => !own.get(name)?.keys.includes(key) && !(key === "0" && isShown));
    if (isShown && !own.get(name)?.isShown) yield `does not show $${name}`;
    if (lacking.length > 0) yield `has no [${lacking.join("] or [")}] for $${name}`;
  }
  for (const [name, { keys }] of own) {
    if (!english.has(name))
      yield `has $${name}, but is given ${[...english.keys()].map((it) => `$${it}`).join(", ") || "none"}`;
    const isNever = (key) => !/^\d+$/.test(key) && !plurals.includes(key) && !english.get(name)?.keys.includes(key);
    for (const key of new Set(keys.filter(isNever))) yield `has [${key}] for $${name}, which is never chosen`;
  }
}

function* referenceFaults(entry, entries, forms) {
  for (const reference of ofType(entry, "MessageReference", "TermReference")) {
    const [id, attribute] = [idOf(reference), reference.attribute?.name];
    if (!entries.has(id)) yield `quotes ${id}, which is not in this file`;
    else if (attribute && !entries.get(id).attributes.some((one) => one.id.name === attribute)) {
      yield `quotes ${id}.${attribute}, which ${id} lacks`;
    }
  }
  for (const { id, arguments: given } of ofType(entry, "FunctionReference")) {
    const form = given.positional[1]?.value;
    if (!FUNCTIONS.includes(id.name)) yield `calls ${id.name}, but there are only ${FUNCTIONS.join(" and ")}`;
    else if (id.name === "FORM" && !forms.has(form)) yield `asks for the form "${form}", which no word has`;
  }
  if (entry.type === "Term" && entries.has(entry.id.name)) yield "has the name of a message";
}

function* textFaults(english, own) {
  const stars = (entry) => textOf(entry).split("*").length - 1;
  if (textOf(english) === textOf(own) && /([a-z]{2,}[ ,.]+){3}/.test(textOf(own))) yield "is still in English";
  if (stars(own) % 2 !== 0 || (stars(own) > 0 && stars(english) === 0)) yield "has a stray *";
}

function* syntaxFaults(source) {
  const seen = new Set();
  for (const entry of bodyOf(source)) {
    const line = () =>
      `line ${source.slice(0, entry.annotations?.[0].span.start ?? entry.span.start).split("\n").length}`;
    if (entry.type === "Junk") yield `${line()} cannot be read: ${entry.annotations[0].message}`;
    else if (entry.id && seen.size === seen.add(idOf(entry)).size) yield `${line()} has ${idOf(entry)} again`;
  }
}

function* fileFaults(file, englishSources, sources, { plurals, forms }) {
  const [base, telling] = file.split(".");
  const read = (all) => new Map([...entriesOf(all[base]), ...(telling ? entriesOf(all[file]) : [])]);
  const [english, entries, own] = [read(englishSources), read(sources), entriesOf(sources[file])];
  const [quoted, replaceable] = [quotedBy([...entries.values()]), entriesOf(sources[base])];

  yield* syntaxFaults(sources[file]);
  const missing = [...entriesOf(englishSources[file]).keys()].filter((id) => !own.has(id));
  // A language has whatever terms it likes, and its tellings replace those.
  for (const id of missing) if (!id.startsWith("-") || (telling && replaceable.has(id))) yield `${id} is missing`;
  for (const [id, entry] of own) {
    const faults = [...referenceFaults(entry, entries, forms)];
    if (!entry.value) faults.push("has no text");
    else if (english.has(id) && entry.type === "Message") {
      faults.push(...variableFaults(variablesOf(id, english), variablesOf(id, entries), plurals));
      faults.push(...textFaults(english.get(id), entry));
    } else if (!english.has(id) && !quoted.has(id)) faults.push("is unknown, and nothing quotes it");
    yield* faults.map((fault) => `${id} ${fault}`);
  }
}

/** A line for each fault. The sources are each file's text, by its name. */
export function faultsOf(language, sources, englishSources) {
  const plurals = new Intl.PluralRules(language).resolvedOptions().pluralCategories;
  const messages = Object.values(sources).flatMap((source) => [...entriesOf(source).values()]);
  const attributes = messages.filter(({ type }) => type === "Message").flatMap((message) => message.attributes);
  const grammar = { plurals, forms: new Set(attributes.map(({ id }) => id.name)) };
  return Object.keys({ ...englishSources, ...sources }).flatMap((file) => {
    if (!(file in sources)) return [`${file}.ftl is missing`];
    if (!(file in englishSources)) return [`${file}.ftl is unknown`];
    return [...fileFaults(file, englishSources, sources, grammar)].map((fault) => `${file}.ftl: ${fault}`);
  });
}
