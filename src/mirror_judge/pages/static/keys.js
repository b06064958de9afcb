// Typing what a button carries presses it, unless the rater is writing.
// Where more may follow, as after the 1 of 10, it waits for the next key, for Enter, or for a moment.
let typed = "";
let timer;
const buttons = [...document.querySelectorAll("button[name=answer]")];

function press() {
  clearTimeout(timer);
  buttons.find((button) => button.value === typed)?.click();
  typed = "";
}

addEventListener("keydown", (event) => {
  if (event.key === "Escape") document.activeElement.blur();
  if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input, select, textarea")) return;
  if (event.key === "Enter" && typed) {
    event.preventDefault();
    press();
  } else if (event.key === "c") {
    event.preventDefault();
    typed = "";
    document.querySelector("textarea")?.focus();
  } else if (event.key.length === 1) {
    typed = /[0-9.,-]/.test(event.key) ? typed + event.key.replace(",", ".") : event.key;
    const matches = buttons.filter((button) => button.value.startsWith(typed));
    clearTimeout(timer);
    if (matches.length === 1 && matches[0].value === typed) press();
    else if (/[0-9.,-]/.test(event.key)) timer = setTimeout(press, 1500);
    else typed = "";
  }
});
