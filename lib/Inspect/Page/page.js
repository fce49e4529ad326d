const main = document.querySelector("main");
const explanation = document.getElementById("explanation");
const entries = new Map([...document.querySelectorAll("#names dt")].map(name => [name.textContent, name]));
const switches = [...document.querySelectorAll("header input")];
const templates = new Map([...document.querySelectorAll("template")].map(each => [each.dataset.mode, each]));
const tints = 6;

// The view that is shown. A listing is cut into pieces, and each of its ranges is a run of them.
let panes, pieces, numbers, runs, definitions, current;

const piecesOf = run => pieces.slice(run.begin, run.end);
const isUnfolded = run => !pieces[run.begin].closest("details:not([open])");
const counterpartOf = run => run.group[1 - run.side].find(isUnfolded);
const isInMainFile = run => panes[0].firstElementChild.contains(pieces[run.begin]);
const lineOf = run => Number(pieces[run.begin].parentElement.dataset.line);

// One source range can give several runs, such as a method and its entry in a table. They are
// marked together, as a group. Each side lists its runs in order, the outer before the inner.
function readRanges() {
  const groups = new Map();
  runs = [[], []];
  const addRun = (group, side, begin, end, isExpression) => {
    const run = {group, side, begin, end, isExpression};
    group[side].push(run);
    runs[side].push(run);
  };
  for (const [begin, end, outputBegin, outputEnd, isExpression] of JSON.parse(panes[1].dataset.ranges)) {
    const key = `${begin},${end}`;
    if (!groups.has(key)) {
      groups.set(key, [[], []]);
      addRun(groups.get(key), 0, begin, end, isExpression);
    }
    addRun(groups.get(key), 1, outputBegin, outputEnd, isExpression);
  }
  const inOrder = (a, b) => a.begin - b.begin || b.end - a.end;
  runs.forEach(side => side.sort(inOrder));
  groups.forEach(group => group[1].sort(inOrder));
}

// Colours each expression, and each statement or declaration that changed and has none inside it.
function colourPairs() {
  const codeOf = run => piecesOf(run).map(piece => piece.textContent).join("").replace(/\s/g, "");
  let count = 0;
  runs[0].forEach((run, index) => {
    const isLeaf = !(runs[0][index + 1]?.begin < run.end);
    if (run.isExpression || (isLeaf && codeOf(run) !== codeOf(run.group[1][0])))
      run.group.tint = count++ % tints;
  });
  for (const run of runs.flat().filter(each => "tint" in each.group))
    for (const piece of piecesOf(run)) piece.dataset.tint = run.group.tint;
}

// The whole one that comes last before the name's use, or else the first.
function definitionOf(name) {
  const all = definitions.get(name.textContent) ?? [];
  const whole = all.filter(each => "whole" in each.dataset);
  const best = whole.length ? whole : all;
  return best.findLast(each => numbers.get(each.parentElement) <= numbers.get(name.parentElement)) ?? best[0];
}

function linesOf(definition) {
  const lines = [];
  for (let line = definition.closest(".line"); line && lines.length < definition.dataset.lines;
    line = line.nextElementSibling)
    lines.push(line.textContent);
  const margin = lines[0].search(/\S/);
  return lines.map(line => line.replace(/^\s*/, space => space.slice(margin))).join("\n");
}

function element(tag, text) {
  return Object.assign(document.createElement(tag), {textContent: text});
}

const meaningOf = name => [element("code", name), `: ${entries.get(name).nextElementSibling.textContent}\n`];

function explainOne(name) {
  const here = definitionOf(name);
  const quoted = entries.get(name.textContent).nextElementSibling.nextElementSibling;
  const text = quoted?.matches("dd") ? quoted.querySelector("pre").textContent : here && linesOf(here);
  explanation.replaceChildren(...meaningOf(name.textContent), ...text ? [element("pre", text)] : []);
}

function goToDefinition(name) {
  const entry = entries.get(name.textContent);
  const quoted = entry.nextElementSibling.nextElementSibling;
  const here = definitionOf(name);
  if (quoted?.matches("dd") || !here) {
    quoted?.querySelector("details")?.setAttribute("open", "");
    entry.scrollIntoView({block: "center"});
    return;
  }
  here.closest("details")?.setAttribute("open", "");
  bringIntoView(panes[1], here);
  document.querySelector(".found")?.classList.remove("found");
  here.classList.add("found");
}

// Scrolls only the pane, and only if the element is out of sight.
function bringIntoView(pane, target) {
  const view = pane.getBoundingClientRect(), line = target.getBoundingClientRect();
  if (line.top < view.top + pane.querySelector("h2").offsetHeight || line.bottom > view.bottom)
    pane.scrollTop += line.top - view.top - view.height / 3;
}

const reveal = run => bringIntoView(panes[run.side], pieces[run.begin]);

function scrollToTop(run) {
  const pane = panes[run.side];
  pane.scrollTop += pieces[run.begin].getBoundingClientRect().top - pane.getBoundingClientRect().top -
    pane.querySelector("h2").offsetHeight - 8;
}

function select(run) {
  if (run !== current) {
    current?.group.flat().flatMap(piecesOf).forEach(piece => piece.classList.remove("marked"));
    current = run;
    run?.group.flat().flatMap(piecesOf).forEach(piece => piece.classList.add("marked"));
    if (run && counterpartOf(run)) reveal(counterpartOf(run));
  }
  const shown = run?.group[1].filter(isUnfolded).flatMap(piecesOf) ?? [];
  const names = shown.flatMap(piece => [...piece.querySelectorAll(".generated")]).map(name => name.textContent);
  explanation.replaceChildren(...[...new Set(names)].flatMap(meaningOf));
}

function point(side, target) {
  let piece = target.closest(".line > span");
  // The margins and the indentation stand for the line's first word.
  if (!piece?.textContent.trim())
    piece = [...target.closest(".line")?.children ?? []].find(each => each.textContent.trim());
  if (!piece) return;
  const number = numbers.get(piece);
  select(runs[side].findLast(run => run.begin <= number && number < run.end));
  if (target.matches(".generated")) explainOne(target);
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

function listen(pane, side) {
  // Not `mouseover`, which also fires when the keyboard scrolls text under a resting pointer.
  for (const type of ["pointermove", "pointerdown"])
    pane.addEventListener(type, event => point(side, event.target));
  pane.addEventListener("click", event => {
    if (event.target.matches(".generated")) goToDefinition(event.target);
  });
  pane.addEventListener("focus", () => {
    if (pane.matches(":focus-visible")) moveTo(currentOn(side) ?? runs[side].find(isUnfolded));
  });
  pane.addEventListener("keydown", event => {
    if (!event.altKey && !event.ctrlKey && !event.metaKey && press(side, event.key))
      event.preventDefault();
  });
}

// Sets up the panes in `main`, with the main file's first code from `line` on at the top of both.
function start(line) {
  panes = [...main.children];
  pieces = [...main.querySelectorAll(".line > span")];
  numbers = new Map(pieces.map((piece, number) => [piece, number]));
  definitions = Map.groupBy(main.querySelectorAll("[data-lines]"), name => name.textContent);
  current = undefined;
  explanation.replaceChildren();
  readRanges();
  colourPairs();
  panes.forEach(listen);
  const first = runs[0].find(run => isInMainFile(run) && lineOf(run) >= line && counterpartOf(run));
  if (first) [first, counterpartOf(first)].forEach(scrollToTop);

  for (const each of switches.filter(input => !input.checked)) {
    const refusal = templates.get(modeWith(each))?.dataset.refusal;
    each.disabled = refusal !== undefined;
    each.parentElement.title = refusal ?? "";
  }
}

// The mode that the switches would give with this one on.
function modeWith(choice) {
  return switches.filter(each => each.name === choice.name ? each === choice : each.checked)
    .map(each => each.value).join(" ");
}

function switchTo(mode) {
  const top = panes[0].getBoundingClientRect().top + panes[0].querySelector("h2").offsetHeight;
  const seen = runs[0].find(run => isInMainFile(run) && pieces[run.begin].getBoundingClientRect().top >= top);
  const line = seen ? lineOf(seen) : 0;
  main.replaceChildren(templates.get(mode).content.cloneNode(true));
  start(line);
}

const original = document.createElement("template");
original.content.append(...[...main.children].map(pane => pane.cloneNode(true)));
templates.set(main.dataset.mode, original);
switches.forEach(each => each.addEventListener("change", () => switchTo(modeWith(each))));
start(0);
