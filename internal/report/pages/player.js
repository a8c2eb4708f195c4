"use strict";
{
const [game, screen, play, back, on, scrub, fault, caption, command] =
  "game screen play back on scrub fault caption command".split(" ").map(id => document.getElementById(id));
const bytes = text => Uint8Array.from(atob(text), c => c.charCodeAt(0));
let film, timer;

async function load() {
  pause();
  const chosen = game.selectedOptions[0];
  const unpacked = new Blob([bytes(chosen.dataset.film)]).stream().pipeThrough(new DecompressionStream("gzip"));
  const next = await new Response(unpacked).json();
  next.Images = await Promise.all(next.Images.map(png => createImageBitmap(new Blob([bytes(png)]))));
  if (chosen !== game.selectedOptions[0]) return;
  film = next;
  [screen.width, screen.height, scrub.max] = [film.Width, film.Height, film.Frames.length - 1];
  fault.hidden = film.Faults.length === 0;
  command.textContent = "botcade replay " + chosen.dataset.record;
  show(0);
}

function show(frame) {
  scrub.value = frame;
  const pen = screen.getContext("2d");
  pen.imageSmoothingEnabled = false;
  pen.save();
  for (const index of film.Frames[scrub.value]) {
    const [what, x, y, width, height, colour] = film.Strokes[index];
    if (what >= 0) {
      pen.globalAlpha = colour / 255;
      pen.drawImage(film.Images[what], x, y, width, height);
    } else if (what === -1) {
      pen.globalAlpha = 1;
      pen.fillStyle = "#" + colour.toString(16).padStart(8, "0");
      pen.fillRect(x, y, width, height);
    } else {
      pen.restore();
      pen.save();
      pen.beginPath();
      pen.rect(x, y, width, height);
      pen.clip();
    }
  }
  pen.restore();
  caption.textContent = film.Captions[scrub.value];
}

function pause() {
  timer = clearInterval(timer);
  play.textContent = "Play";
}

play.onclick = () => {
  if (timer) return pause();
  if (scrub.value === scrub.max) show(0);
  play.textContent = "Pause";
  timer = setInterval(() => scrub.value === scrub.max ? pause() : show(+scrub.value + 1), Math.min(600, 45000 / film.Frames.length));
};
back.onclick = () => show(scrub.value - 1);
on.onclick = () => show(+scrub.value + 1);
fault.onclick = () => show(film.Faults.find(frame => frame > scrub.value) ?? film.Faults[0]);
scrub.oninput = () => show(scrub.value);
game.onchange = load;
load();
}
