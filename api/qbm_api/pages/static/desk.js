// A key presses the control that has it as its access key, whatever the keyboard's layout.
addEventListener("keydown", (event) => {
  if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.target.closest("input, select, textarea") || !/^Key[A-Z]$/.test(event.code)) return;
  const control = document.querySelector(`[accesskey="${event.code[3].toLowerCase()}"]`);
  if (!control) return;
  event.preventDefault();
  control.matches("select") ? control.focus() : control.click();
});
