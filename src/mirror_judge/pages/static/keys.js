// A key presses the button that carries it, unless the rater is writing.
addEventListener("keydown", (event) => {
  if (event.key === "Escape") document.activeElement.blur();
  if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input, select, textarea")) return;
  if (event.key === "c") {
    event.preventDefault();
    document.querySelector("textarea")?.focus();
  }
  [...document.querySelectorAll("button[name=answer]")].find((button) => button.value === event.key)?.click();
});
