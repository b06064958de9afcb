// A key presses the button that carries it.
addEventListener("keydown", (event) => {
  if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input, select")) return;
  [...document.querySelectorAll("button[name=answer]")].find((button) => button.value === event.key)?.click();
});
