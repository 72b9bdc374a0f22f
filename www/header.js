// Fills in the header: where you are, the step back, and who is playing. The loader calls this for the first screen,
// and game/browser/header.py calls it from then on, so nothing in the header moves when Python starts.
globalThis.threeFrontsHeader = (() => {
  "use strict";
  const PLAYER_KEY = "three-fronts:header-player";
  const part = (selector) => document.querySelector(`#header ${selector}`);
  const firstScreenOf = (game) => part("template").content.querySelector(`[data-game="${game}"]`);

  function showLocation(here, backLabel, backAddress) {
    const back = part(".header-back");
    part(".header-here").textContent = here;
    back.hidden = !backAddress;
    back.title = back.lastElementChild.textContent = backLabel;
    back.setAttribute("href", backAddress || "#/");
  }

  // A screen is named by the tab's title. A mode, such as "balls-tour", has a step back to its game's first screen.
  function showScreen(name) {
    const [section, mode] = (name === "message" ? threeFrontsDownloads.route().screen ?? name : name).split("-");
    const game = firstScreenOf(section);
    const [title] = document.title.split(" · ");
    document.body.className = game ? `for-${section}` : "";
    part(".header-home").setAttribute("aria-current", name === "home" && "page");
    part(".header-games").setAttribute("aria-current", name === "games" && "page");
    if (game && mode) showLocation(title, game.textContent, game.getAttribute("href"));
    else showLocation(name === "home" ? "" : game?.textContent ?? title, "", "");
  }

  function drawPlayer(name, assignment) {
    part("#pupil b").textContent = name;
    part("#pupil bdi").textContent = assignment;
    part("#pupil").hidden = part(".header-next").hidden = !name;
    document.documentElement.classList.toggle("signed-in", Boolean(name));
  }

  // The tab remembers what is shown, for the first paint after a reload. Where storage is blocked, using it throws.
  function showPlayer(name, assignment) {
    drawPlayer(name, assignment);
    try {
      if (name) sessionStorage.setItem(PLAYER_KEY, JSON.stringify([name, assignment]));
      else sessionStorage.removeItem(PLAYER_KEY);
    } catch {}
  }

  try {
    drawPlayer(...JSON.parse(sessionStorage.getItem(PLAYER_KEY) ?? '["", ""]'));
  } catch {}

  return { showScreen, showLocation, showPlayer };
})();
