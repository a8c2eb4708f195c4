// Ebitengine's canvas cancels every event that it gets. So the browser's own shortcuts are stopped on their way there.

function belongsToBrowser(event) {
  // Windows reports AltGr as Ctrl and Alt together. It types characters, as does Option on a Mac.
  const altGr = event.getModifierState("AltGraph") || (event.ctrlKey && event.altKey);
  if (event.metaKey || (event.ctrlKey && !altGr)) {
    return true;
  }
  if (event.altKey && ["ArrowLeft", "ArrowRight", "Home", "F4"].includes(event.key)) {
    return true;
  }
  const pastes = event.shiftKey && event.key === "Insert";
  return pastes || event.key === "F5" || event.key.startsWith("Browser");
}

// A key's release always gets through, or a key that was down before Ctrl would stay down.
addEventListener("keydown", event => {
  if (event.key && belongsToBrowser(event)) {
    event.stopPropagation();
  }
}, {capture: true});

addEventListener("wheel", event => {
  if (event.ctrlKey || event.metaKey) {
    event.stopPropagation();
  }
}, {capture: true});
