// What has the focus stays clear of the bars that stick to the top and the bottom of the window.

/** Scroll to `node`, and put the keyboard there. */
export function goTo(node) {
  if (!node.matches("button, input, select, textarea, [tabindex]")) node.tabIndex = -1;
  node.focus({ preventScroll: true });
  node.scrollIntoView({ block: node.matches(".card") ? "start" : "center" });
}

/** A bar is marked `data-covers="NAME"`, and styles read its height from `--NAME-cover`. */
export function keepFocusInView() {
  const observer = new ResizeObserver((entries) => {
    for (const { target } of entries) {
      const name = `--${target.dataset.covers}-cover`;
      document.documentElement.style.setProperty(name, `${target.offsetHeight}px`);
    }
    const field = document.activeElement.closest(".field");
    const { top, bottom } = field?.getBoundingClientRect() ?? {};
    if (top < innerHeight && bottom > 0) field.scrollIntoView({ block: "nearest" });
  });
  for (const bar of document.querySelectorAll("[data-covers]")) observer.observe(bar);

  // Of a text box, the browser brings only the caret into view.
  addEventListener("keyup", ({ key, target }) => {
    if (key === "Tab" && !target.closest("[data-covers]")) {
      (target.closest(".field") ?? target).scrollIntoView({ block: "nearest" });
    }
  });
}
