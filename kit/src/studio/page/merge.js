// Compares two texts that came from one.

/** The one run of lines that holds every change: `lines` stand in for the base's `from` up to `to`. @param {string} base @param {string} text */
function changeOf(base, text) {
  const [old, now] = [base.split("\n"), text.split("\n")];
  let [from, tail] = [0, 0];
  while (from < Math.min(old.length, now.length) && old[from] === now[from]) from++;
  while (from + tail < Math.min(old.length, now.length) && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
  return { from, to: old.length - tail, lines: now.slice(from, now.length - tail) };
}

/** What was taken out and put in, marked `−` and `+`. @param {string} base @param {string} text */
export function changedLines(base, text) {
  const { from, to, lines } = changeOf(base, text);
  const old = base.split("\n").slice(from, to);
  const [had, has] = [new Set(old), new Set(lines)];
  const gone = old.filter((line) => !has.has(line)).map((line) => `− ${line}`);
  const added = lines.filter((line) => !had.has(line)).map((line) => `+ ${line}`);
  return [`from line ${from + 1}`, ...gone, ...added].join("\n");
}

/** A text with both changes, unless they touch the same lines. @param {string} base @param {string} mine @param {string} theirs */
export function merged(base, mine, theirs) {
  const [upper, lower] = [changeOf(base, mine), changeOf(base, theirs)].sort((a, b) => a.from - b.from);
  if (upper.to > lower.from || upper.from === lower.from) return undefined;
  const old = base.split("\n");
  return [old.slice(0, upper.from), upper.lines, old.slice(upper.to, lower.from), lower.lines, old.slice(lower.to)].flat().join("\n");
}
