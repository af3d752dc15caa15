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

function drawPara({ text, style, indented }) {
  return element(style === "title" ? "h2" : "p", `${style} ${indented ? "indented" : ""}`, ...words(text));
}

function drawTable({ rows, styles }) {
  const width = Math.max(...rows.map((row) => row.length));
  const drawRow = (row) => {
    const cells = row.map((text, column) => element("td", styles[column], ...words(text)));
    if (row[0]?.startsWith(" ")) cells[0].classList.add("nested");
    if (cells.length) cells.at(-1).colSpan = width - row.length + 1;
    return element("tr", "", ...cells);
  };
  return element("div", "table", element("table", "", element("tbody", "", ...rows.map(drawRow))));
}

function drawSquare([kinds, symbol]) {
  const square = element("span", "square", element("b", "", symbol));
  square.dataset.kind = kinds;
  return square;
}

function drawPicture({ lines, squares, caption, key, legend, notes }) {
  const drawing = squares.length
    ? element("div", "board", ...squares.flat().map(drawSquare))
    : element("pre", "", lines.join("\n"));
  drawing.style.setProperty("--columns", squares[0]?.length ?? 1);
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

function drawOptions({ options, toolbar, below }) {
  const buttons = options.map(drawOption);
  options.forEach(({ label, note }, index) => {
    buttons[index].classList.toggle("brief", options.length > 3 && label.length < 17 && note.length < 24);
  });
  const list = element("div", "options", ...buttons);
  const bar = toolbar.length ? [element("div", "options toolbar", ...toolbar.map(drawOption))] : [];
  return element("div", "asking", ...below.map(drawBlock), list, ...bar);
}

function drawCompletion([text, note]) {
  const button = element("button", "", text, " ", element("span", "note", ...words(note)));
  return Object.assign(button, { type: "button", tabIndex: -1, value: text });
}
