// Turns the game's pages into elements. Whatever the game says goes in as text, never as HTML.
"use strict";

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

// The game puts what can be typed between backticks.
function words(text) {
  return text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? element("code", "", part) : part));
}

function tappable(made, line) {
  if (line) made.dataset.tap = line;
  return made;
}

function drawPara({ text, style, indented }) {
  return element(style === "title" ? "h2" : "p", indented ? `${style} indented` : style || "prose", ...words(text));
}

function drawTable({ rows, styles, taps }) {
  const width = Math.max(...rows.map((row) => row.length));
  const drawRow = (row, index) => {
    const cells = row.map((text, column) => element("td", styles[column], ...words(text)));
    if (row[0]?.startsWith(" ")) cells[0].classList.add("nested");
    if (cells.length) cells.at(-1).colSpan = width - row.length + 1;
    return tappable(element("tr", "", ...cells), taps[index]);
  };
  return element("div", "table", element("table", "", element("tbody", "", ...rows.map(drawRow))));
}

function drawSquare([kinds, symbol, tag, tap]) {
  const square = tappable(element("span", "square", element("b", "", symbol + tag)), tap);
  square.dataset.kind = kinds;
  return square;
}

function drawPicture({ lines, squares, caption, key, legend, notes }) {
  const drawing = squares.length
    ? element("div", "board", ...squares.flat().map(drawSquare))
    : element("pre", "", lines.join("\n"));
  drawing.style.setProperty("--columns", squares[0]?.length ?? 1);
  drawing.style.setProperty("--rows", squares.length);
  drawing.setAttribute("role", "img");
  drawing.setAttribute("aria-label", caption);
  const meanings = legend.map(([square, meaning]) => element("span", "", drawSquare(square), meaning));
  const keyLine = element("figcaption", "", ...(meanings.length ? meanings : [key]));
  keyLine.setAttribute("aria-hidden", "true");
  return element("div", "picture", element("figure", "", drawing, keyLine), ...notes.map(drawBlock));
}

function drawBlock(block) {
  return { para: drawPara, table: drawTable, picture: drawPicture }[block.kind](block);
}

function drawOption({ number, label, note, line }) {
  const button = element("button", "", element("span", "number", number), " ", element("span", "label", label), " ");
  if (note) button.append(element("span", "note", ...words(note)));
  button.type = "button";
  button.disabled = !line;
  Object.assign(button.dataset, { line, number });
  return button;
}

function drawOptions({ above, options, toolbar, below }) {
  const buttons = options.map(drawOption);
  options.forEach(({ label, note }, index) => {
    buttons[index].classList.toggle("brief", options.length > 3 && label.length < 17 && note.length < 24);
  });
  const list = element("div", "options", ...buttons);
  const bar = toolbar.length ? [element("div", "options toolbar", ...toolbar.map(drawOption))] : [];
  const stage = element("div", "stage", ...above.map(drawBlock));
  return element("div", "asking", stage, list, ...below.map(drawBlock), ...bar);
}

function drawCompletion([text, note]) {
  const button = element("button", "", text, " ", element("span", "note", ...words(note)));
  return Object.assign(button, { type: "button", tabIndex: -1, value: text });
}
