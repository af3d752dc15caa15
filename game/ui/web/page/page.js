// Passes lines to the game in the worker, and shows what comes back.
"use strict";

const byId = (id) => document.getElementById(id);
const site = JSON.parse(byId("site").textContent);
const [story, command, scroller] = [byId("story"), byId("command"), document.querySelector("main")];
const hasKeyboard = matchMedia("(hover: hover) and (pointer: fine)").matches;
const TURNS_SHOWN = 150;
const OPTIONS_IN_SIGHT = 160; // Pixels of a fight's options that are shown with its map.
const NEWS_IN_SIGHT = 90; // Pixels of what has just happened, which they give way to.
// Each campaign at each address has its own saves. This names their folder, so it is short and has no slash.
const shelf = [...(new URL(".", location).pathname + site.title)]
  .reduce((hash, letter) => BigInt.asUintN(48, (hash ^ BigInt(letter.codePointAt(0))) * 1099511628211n), 1n)
  .toString(36);

let worker;
let typed = [];
let recalled = 0;
let stopped = false;
let unsaved = false;
let unanswered = 0;

// Asking the game

function request(method, argument) {
  if (stopped) return;
  unanswered += 1;
  document.body.classList.add("busy");
  byId("menu").open = false;
  worker.postMessage({ method, argument });
}

function stop(trouble, detail = "") {
  stopped = true;
  document.body.classList.remove("busy");
  if (!unsaved) worker?.terminate();
  byId("loading").hidden = true;
  for (const each of document.querySelectorAll("[data-trouble]")) {
    each.hidden = !each.dataset.trouble.split(" ").includes(trouble);
  }
  Object.assign(byId("detail"), { textContent: detail, hidden: !detail });
  for (const each of document.querySelectorAll("header button, #prompt > *, .options button")) each.disabled = true;
}

// Showing its answer

function offer({ name, text }) {
  const link = Object.assign(element("a"), { download: name, href: URL.createObjectURL(new Blob([text])) });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function begin(history) {
  [typed, recalled] = [history, history.length];
  story.replaceChildren();
  byId("loading").hidden = true;
  for (const each of document.querySelectorAll("header button, #prompt > *")) each.disabled = false;
}

const depth = (part) => part.getBoundingClientRect().top - scroller.getBoundingClientRect().top + scroller.scrollTop;

// How much of a fight's heading and aim may go off the top of a short screen, to leave room for the options.
function overhang(stage) {
  const picture = stage.querySelector(".picture");
  const lacking = stage.offsetHeight + OPTIONS_IN_SIGHT - scroller.clientHeight;
  return picture ? Math.max(0, Math.min(lacking, picture.offsetTop)) : 0;
}

// The least scrolling that shows the options, with whatever stands over them.
function atOptions() {
  const [stage, list, bar] = [".stage", ".options", ".toolbar"].map((each) => story.querySelector(each));
  const wanted = stage.querySelector(".board") ? Math.min(list.offsetHeight, OPTIONS_IN_SIGHT) : list.offsetHeight;
  const foot = depth(list) + wanted + (bar?.offsetHeight ?? 0) + 8;
  return Math.min(depth(stage.parentElement) + overhang(stage), foot - scroller.clientHeight);
}

// A map stays in sight while its options scroll, if it leaves them room. Options below the fold have buttons that say so.
function fit() {
  const [stage, list] = [story.querySelector(".stage"), story.querySelector(".options")];
  if (!stage) return;
  const pinned = stage.offsetHeight - overhang(stage) + OPTIONS_IN_SIGHT * 0.75 <= scroller.clientHeight;
  stage.style.top = pinned ? `${-overhang(stage)}px` : "auto";
  const hidden = (story.querySelector(".toolbar")?.offsetHeight ?? 0) + Math.min(list.offsetHeight, 30);
  byId("further").hidden = depth(list) + hidden <= scroller.scrollTop + scroller.clientHeight;
}

// A page opens at its start. A fight opens at its map, unless that would pass over some prose.
function opening(turn) {
  if (!turn.querySelector(".stage .board")) return turn.offsetTop;
  const prose = turn.querySelector(":scope > :is(.prose, h2, .table, .error)");
  const [list, bar] = [turn.querySelector(".options"), turn.querySelector(".toolbar")];
  // A sliver of the second row shows that there is one.
  const firstRow = depth(list) + (list.firstChild?.offsetHeight ?? 0) + 20 + (bar?.offsetHeight ?? 0) - scroller.clientHeight;
  const withNews = Math.max(depth(turn.lastChild) - NEWS_IN_SIGHT, firstRow);
  return Math.max(turn.offsetTop, Math.min(atOptions(), withNews, prose ? depth(prose) - 8 : Infinity));
}

function show(view) {
  unanswered = Math.max(0, unanswered - 1);
  if (view.history) begin(view.history);
  const listWasAt = story.querySelector(".options")?.getBoundingClientRect().top;
  story.querySelector(".asking")?.remove();
  story.querySelector(".passing")?.remove();
  const turn = element("section", view.page.length ? "turn" : "turn passing", ...view.page.map(drawBlock), drawOptions(view));
  if (view.echo && view.page.length) turn.prepend(element("p", "echo", view.echo));
  story.append(turn);
  if (story.children.length > TURNS_SHOWN) story.firstChild.remove();
  byId("figures").replaceChildren(...view.status.flatMap((part) => [element("span", "", part), " "]));
  for (const each of document.querySelectorAll("[data-verb]")) each.disabled = !view.verbs.includes(each.dataset.line);
  unsaved = !view.kept;
  byId("unsaved").hidden = view.kept;
  document.body.classList.toggle("busy", unanswered > 0);
  if (hasKeyboard) command.focus();
  else if (document.activeElement !== command) story.focus({ preventScroll: true });
  if (view.stays) scroller.scrollTop += turn.querySelector(".options").getBoundingClientRect().top - listWasAt;
  else scroller.scrollTop = opening(turn);
  fit();
  if (view.file) offer(view.file);
}

function hear({ data }) {
  if (stopped) return;
  if (data.view) show(data.view);
  else if (data.completions) showCompletions(data);
  else if (data.trouble) stop(data.trouble, data.detail);
  else if (data.starting) {
    byId("progress").removeAttribute("value");
    [byId("fetching").hidden, byId("starting").hidden] = [true, false];
  } else byId("progress").value = data.progress;
}

// The command line

function fill(text) {
  command.value = text;
  byId("completions").replaceChildren();
  if (text.trim()) complete();
}

function complete() {
  worker.postMessage({ method: "complete", argument: command.value });
}

function showCompletions({ typed: start, completions }) {
  if (start !== command.value) return;
  byId("completions").replaceChildren(...completions.filter(([text, note]) => note || text !== start).map(drawCompletion));
}

// As far as the completions agree or, when that adds nothing, the first of them.
function completed() {
  const all = [...byId("completions").children].map((each) => each.value).filter((each) => each !== command.value);
  let shared = all[0];
  while (shared && !all.every((each) => each.startsWith(shared))) shared = shared.slice(0, -1);
  return shared?.length > command.value.length ? shared : all[0];
}

command.addEventListener("input", () => (command.value.trim() ? complete() : fill("")));
command.addEventListener("keydown", (event) => {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (step) {
    recalled = Math.max(0, Math.min(typed.length, recalled + step));
    fill(typed[recalled] ?? "");
  } else if (event.key === "Tab" && !event.shiftKey && completed()) fill(completed());
  else if (event.key === "Escape") fill("");
  else if (event.key.startsWith("Page")) {
    scroller.scrollBy(0, scroller.clientHeight * (event.key === "PageUp" ? -0.9 : 0.9));
  } else return;
  event.preventDefault();
});
byId("completions").addEventListener("click", ({ target }) => {
  if (target.closest("button")) fill(target.closest("button").value);
  command.focus();
});
byId("prompt").addEventListener("submit", (event) => {
  event.preventDefault();
  const line = command.value;
  if (line.trim() && line !== typed.at(-1)) typed.push(line);
  recalled = typed.length;
  fill("");
  request("enter", line);
});

// Buttons

document.addEventListener("click", ({ target }) => {
  const [button, tapped] = [target.closest("button"), target.closest(".turn:last-child [data-tap], #status:has(#figures span)")];
  if (!target.closest("#menu")) byId("menu").open = false;
  if (button?.matches(".reload")) location.reload();
  else if (!button && target.matches("#story code") && !command.disabled) fill(target.textContent);
  else if (button?.id === "onward") {
    scroller.scrollTo({ top: Math.min(atOptions(), scroller.scrollTop + scroller.clientHeight * 0.8), behavior: "smooth" });
  } else if (button?.id === "to-options") scroller.scrollTop = atOptions();
  else if (unanswered) return; // A second tap would answer a question that has not been seen.
  else if (button?.dataset.line) request("enter", button.dataset.line);
  else if (tapped) request("enter", tapped.dataset.tap);
  else if (button?.id === "restart") request("restart", "");
  else if (button?.id === "open") byId("file").click();
});
byId("file").addEventListener("change", async ({ target }) => {
  if (target.files.length) request("upload", await target.files[0].text());
  target.value = "";
});
byId("theme").addEventListener("click", () => {
  const now = document.documentElement.dataset.theme ?? (matchMedia("(prefers-color-scheme: dark)").matches && "dark");
  document.documentElement.dataset.theme = now === "dark" ? "light" : "dark";
  byId("menu").open = false;
  localStorage.setItem("spellterm-theme", document.documentElement.dataset.theme);
});
scroller.addEventListener("scroll", fit, { passive: true });
addEventListener("resize", fit);
addEventListener("beforeunload", (event) => unsaved && event.preventDefault());

// Starting

if (location.protocol === "file:") stop("file");
else {
  // One tab plays at a time: the newest, unless an older one holds a game that is saved nowhere else.
  const tabs = new BroadcastChannel(shelf);
  tabs.onmessage = ({ data }) => {
    if (stopped) return;
    if (unsaved && data === "opened") tabs.postMessage("unsaved");
    else if (!unsaved) stop("elsewhere");
  };
  tabs.postMessage("opened");
  const seed = new URLSearchParams(location.search).get("seed") ?? "";
  worker = Object.assign(new Worker(site.worker, { type: "module" }), { onmessage: hear, onerror: () => stop("download") });
  worker.postMessage({ method: "start", argument: { downloads: site.downloads, shelf, seed } });
}

try {
  const theme = localStorage.getItem("spellterm-theme");
  if (theme) document.documentElement.dataset.theme = theme;
} catch {
  // Storage is turned off, so the system's choice stands.
}
