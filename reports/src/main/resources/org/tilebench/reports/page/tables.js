// Sorts every table by the column whose header is clicked, and filters the long ones.
(() => {
  "use strict";
  const collator = new Intl.Collator("en", { numeric: true });

  function sort(table, header) {
    const sign = header.getAttribute("aria-sort") === "ascending" ? -1 : 1;
    table.querySelectorAll("th").forEach((other) => other.removeAttribute("aria-sort"));
    header.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
    const numeric = header.classList.contains("n");
    const body = table.tBodies[0];
    const rows = Array.from(body.rows, (row) => {
      const cell = row.cells[header.cellIndex];
      return { row, key: numeric ? parseFloat(cell.dataset.v) : cell.textContent };
    });
    // What was not measured goes last in either direction.
    rows.sort((a, b) =>
      numeric
        ? isNaN(a.key) - isNaN(b.key) || sign * (a.key - b.key) || 0
        : sign * collator.compare(a.key, b.key),
    );
    body.replaceChildren();
    rows.forEach(({ row }) => body.append(row));
  }

  function filter(table, text) {
    const words = text.toLowerCase().split(/\s+/);
    for (const row of table.tBodies[0].rows) {
      const content = Array.from(row.cells, (cell) => cell.textContent).join(" ").toLowerCase();
      row.hidden = !words.every((word) => content.includes(word));
    }
  }

  for (const block of document.querySelectorAll(".table")) {
    const table = block.querySelector("table");
    for (const header of table.querySelectorAll("th")) {
      header.addEventListener("click", () => sort(table, header));
    }
    block.querySelector("input")?.addEventListener("input", (e) => filter(table, e.target.value));
  }
})();
