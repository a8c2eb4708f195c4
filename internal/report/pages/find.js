// This script hides the rows whose entrant lacks what is typed into the search field. Enter opens the first match.
"use strict";

const field = document.getElementById("find");
const nameLinks = Array.from(document.querySelectorAll(".standings td.text a"));

function matches(link) {
  return link.textContent.toLowerCase().includes(field.value.trim().toLowerCase());
}

function filterRows() {
  for (const link of nameLinks) {
    link.closest("tr").hidden = !matches(link);
  }
  document.getElementById("nobody").hidden = nameLinks.some(matches);
}

field.addEventListener("input", filterRows);
field.addEventListener("keydown", (event) => {
  if (event.key === "Enter") {
    nameLinks.find(matches)?.click();
  }
});
// Back brings the typed text back, without an input event.
addEventListener("pageshow", filterRows);
