"use strict";
// Every language has the same anchors, so the switch keeps the place on the page too.
for (const link of document.querySelectorAll("a[hreflang]")) {
  link.addEventListener("click", () => (link.hash = location.hash));
}

// A page of `warpbook show` is cut down to one section. A browser allows that only if the book is
// served. From a file, the frame shows all of it.
for (const frame of document.querySelectorAll("iframe.shown")) {
  const fit = () => {
    const body = frame.contentDocument?.body, section = body?.querySelector("#" + frame.dataset.section);
    if (!section) return;
    for (const other of body.children) {
      if (other !== section && !other.matches("#tip, .maps")) other.style.display = "none";
    }
    if (section.matches(".figures")) section.querySelector("h2").hidden = true;
    section.style.marginBottom = "16px";
    body.style.padding = "1px 16px 16px";
    new ResizeObserver(() => (frame.style.height = body.offsetHeight + 4 + "px")).observe(body);
  };
  frame.addEventListener("load", fit);
  if (frame.contentDocument?.readyState === "complete") fit();
}
