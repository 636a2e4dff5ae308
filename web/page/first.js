// Runs before the rest has loaded, so that the case is on the screen at once.

import { element } from "./elements.js";
import { showCase } from "./layout.js";

const notice = element("notice", HTMLParagraphElement);
if (notice.className !== "too-old") {
  showCase();
  notice.hidden = true;
}
