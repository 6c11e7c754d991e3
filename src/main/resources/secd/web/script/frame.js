import { bringIntoView, byId, el, onResize } from "secd/dom.js";
import { bindKey } from "secd/keys.js";
import { browserStore } from "secd/storage.js";

const THEME = "secd.theme";

/** What surrounds the views: the theme, the menus, the list of keys and enlarging a panel. */
export function frame() {
  const root = document.documentElement;
  root.dataset.theme =
    browserStore.get(THEME) ??
    (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
  byId("theme").onclick = () =>
    browserStore.set(
      THEME,
      (root.dataset.theme = root.dataset.theme === "dark" ? "light" : "dark"),
    );
  onResize(byId("transport"), () =>
    root.style.setProperty("--transport", `${byId("transport").offsetHeight}px`),
  );
  bindKey("t", "Light or dark", byId("theme").onclick);

  const panels = [...document.querySelectorAll("main .panel:not(#notation-pane)")];
  panels.forEach((panel, index) => {
    const name = panel.querySelector("h2").textContent;
    const toggle = () => {
      panels.forEach((it) =>
        it.classList.toggle("enlarged", it === panel && !it.matches(".enlarged")),
      );
      dispatchEvent(new Event("resize"));
      bringIntoView(panel); // Where the panels are stacked, enlarging has undone the scrolling.
    };
    const title = `Enlarge or restore (${index + 1})`;
    const button = el(
      "button",
      { className: "icon enlarge", title, ariaLabel: title, onclick: toggle },
      "⤢",
    );
    panel.ariaLabel = name;
    panel.querySelector(".bar").append(button);
    bindKey(String(index + 1), `Enlarge or restore: ${name}`, toggle);
  });

  byId("show-licences").onclick = () => byId("licences").showModal();
  byId("show-keys").onclick = () => byId("keys").showModal();
  bindKey("?", "This list", byId("show-keys").onclick);
  bindKey("Escape", "Leave the editor or a field", () => {});

  const closeMenus = (except) =>
    document.querySelectorAll(".menu").forEach((menu) => (menu.open &&= menu === except));
  document.addEventListener("click", ({ target }) =>
    closeMenus(target.matches("button") ? null : target.closest(".menu")),
  );
  document.addEventListener("keydown", ({ key }) => key === "Escape" && closeMenus(null));
}
