// Each of `ranges` is a run of pieces of the source, and the run that it became in the output.
const pieces = [...document.querySelectorAll(".line > span")];
const numbers = new Map(pieces.map((piece, number) => [piece, number]));
const panes = [document.getElementById("source"), document.getElementById("output")];
const explanation = document.getElementById("explanation");
const meanings = new Map([...document.querySelectorAll("#names dt")].map(
  name => [name.textContent, name.nextElementSibling.textContent]));

// One source range can give several runs, such as a method and its entry in a table. They are
// marked together, as a group. Each side lists its runs in order, the outer before the inner.
const groups = new Map();
const runs = [[], []];
for (const [begin, end, outputBegin, outputEnd] of ranges) {
  const key = `${begin},${end}`;
  if (!groups.has(key)) {
    const group = [[], []];
    groups.set(key, group);
    addRun(group, 0, begin, end);
  }
  addRun(groups.get(key), 1, outputBegin, outputEnd);
}
const inOrder = (a, b) => a.begin - b.begin || b.end - a.end;
runs.forEach(side => side.sort(inOrder));
groups.forEach(group => group[1].sort(inOrder));

function addRun(group, side, begin, end) {
  const run = {group, side, begin, end};
  group[side].push(run);
  runs[side].push(run);
}

const piecesOf = run => pieces.slice(run.begin, run.end);
const isUnfolded = run => !pieces[run.begin].closest("details:not([open])");
const counterpartOf = run => run.group[1 - run.side].find(isUnfolded);
let current;

function explain(elements) {
  const names = new Set(elements.map(element => element.textContent));
  explanation.replaceChildren(...[...names].flatMap(name => {
    const code = document.createElement("code");
    code.textContent = name;
    return [code, `: ${meanings.get(name)}\n`];
  }));
}

// Scrolls only the pane, and only if the run's first line is out of sight.
function reveal(run) {
  const pane = panes[run.side];
  const view = pane.getBoundingClientRect(), line = pieces[run.begin].getBoundingClientRect();
  if (line.top < view.top + pane.querySelector("h2").offsetHeight || line.bottom > view.bottom)
    pane.scrollTop += line.top - view.top - view.height / 3;
}

function select(run) {
  if (run !== current) {
    current?.group.flat().flatMap(piecesOf).forEach(piece => piece.classList.remove("marked"));
    current = run;
    run?.group.flat().flatMap(piecesOf).forEach(piece => piece.classList.add("marked"));
    if (run && counterpartOf(run)) reveal(counterpartOf(run));
  }
  const shown = run?.group[1].filter(isUnfolded).flatMap(piecesOf) ?? [];
  explain(shown.flatMap(piece => [...piece.querySelectorAll(".generated")]));
}

function point(side, target) {
  let piece = target.closest(".line > span");
  // The margins and the indentation stand for the line's first word.
  if (!piece?.textContent.trim())
    piece = [...target.closest(".line")?.children ?? []].find(each => each.textContent.trim());
  if (!piece) return;
  const number = numbers.get(piece);
  select(runs[side].findLast(run => run.begin <= number && number < run.end));
  if (target.matches(".generated")) explain([target]);
}

function moveTo(run) {
  if (!run) return;
  select(run);
  reveal(run);
}

// The selection's run on this side, whichever side it was made on.
const currentOn = side => current && (current.side === side ? current : counterpartOf(current));

function press(side, key) {
  const stops = runs[side].filter(isUnfolded);
  const index = stops.indexOf(currentOn(side));
  switch (key) {
    case "ArrowDown": moveTo(stops[index + 1]); break;
    case "ArrowUp": moveTo(stops[index - 1]); break;
    case "Home": moveTo(stops[0]); break;
    case "End": moveTo(stops.at(-1)); break;
    case "ArrowLeft": panes[0].focus(); break;
    case "ArrowRight": panes[1].focus(); break;
    case "Escape": select(undefined); break;
    default: return false;
  }
  return true;
}

panes.forEach((pane, side) => {
  // Not `mouseover`, which also fires when the keyboard scrolls text under a resting pointer.
  for (const type of ["pointermove", "pointerdown"])
    pane.addEventListener(type, event => point(side, event.target));
  pane.addEventListener("focus", () => {
    if (pane.matches(":focus-visible")) moveTo(currentOn(side) ?? runs[side].find(isUnfolded));
  });
  pane.addEventListener("keydown", event => {
    if (!event.altKey && !event.ctrlKey && !event.metaKey && press(side, event.key))
      event.preventDefault();
  });
});
