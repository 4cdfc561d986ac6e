// Without this script, and in print, every result is shown and each cell is a plain link.
const cells = [...document.querySelectorAll(".matrix a")];

function choose(cell) {
  for (const old of document.querySelectorAll(".chosen, .lit")) old.classList.remove("chosen", "lit");
  for (const other of cells) {
    other.removeAttribute("aria-current");
    other.tabIndex = -1;
  }
  cell.setAttribute("aria-current", "true");
  cell.tabIndex = 0;
  const result = document.getElementById(cell.hash.slice(1));
  const procedure = result.closest("section");
  result.classList.add("chosen");
  procedure.classList.add("chosen");
  for (const shape of procedure.querySelectorAll("[data-scenarios]")) {
    shape.classList.toggle("lit", shape.dataset.scenarios.split(" ").includes(result.dataset.scenario));
  }
}

function neighbour(cell, key) {
  const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[key];
  const isVertical = key === "ArrowUp" || key === "ArrowDown";
  const line = cells.filter((other) => !isVertical || other.parentNode.cellIndex === cell.parentNode.cellIndex);
  return line[line.indexOf(cell) + step];
}

for (const cell of cells) {
  cell.addEventListener("click", (event) => {
    event.preventDefault();
    history.replaceState(null, "", cell.hash);
    choose(cell);
  });
  cell.addEventListener("keydown", (event) => {
    const next = neighbour(cell, event.key);
    if (!next) return;
    event.preventDefault();
    next.focus();
    next.click();
  });
}

if (cells.length) {
  document.body.classList.add("live");
  const worst = cells.reduce((one, other) => (other.dataset.rank < one.dataset.rank ? other : one));
  choose(cells.find((cell) => cell.hash === location.hash) ?? worst);
}
