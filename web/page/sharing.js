// Files, links and the clipboard.

import { GivenFile } from "./cfx.js";
import { element } from "./elements.js";
import { isTouched } from "./layout.js";

/** @import { Page } from "./cfx.js" */
/** @import { Loop } from "./loop.js" */

/** In bytes. No more is read at once, whatever is dropped. */
const MOST_IN_ALL = 64 << 20;

const chooser = element("chooser", HTMLInputElement);

/**
 * @param {Page} page
 * @param {string | undefined} question Whether to load a memory that would replace something.
 */
function askToLoad(page, question) {
  if (question && confirm(question)) page.load_memory();
}

/**
 * @param {Page} page
 * @param {File[]} files
 * @param {boolean} isMemory Whether the user has asked to load a memory, and nothing else.
 */
async function openFiles(page, files, isMemory = false) {
  const firstPart = (/** @type {File} */ file) => file.slice(0, GivenFile.bytes_to_read(files.length === 1));
  if (files.reduce((sum, file) => sum + firstPart(file).size, 0) > MOST_IN_ALL) {
    return page.tell(`These files have more than ${MOST_IN_ALL >> 20} MB in all.`, true);
  }
  const given = [];
  for (const file of files) {
    const bytes = await firstPart(file)
      .arrayBuffer()
      .catch(() => undefined);
    if (!bytes) return page.tell(`Cannot read ${file.name}. If it is a folder, drop the files that are in it.`, true);
    given.push(new GivenFile(file.name, new Uint8Array(bytes)));
  }
  askToLoad(page, isMemory && given[0] ? page.open_memory(given[0]) : page.open_files(given));
}

/**
 * The link is taken out of the address, so that a reload does not open it again.
 * @param {Page} page
 */
export function openLink(page) {
  const target = location.hash.slice(1).replaceAll("%20", " ");
  if (!target) return;
  history.replaceState(null, "", location.pathname + location.search);
  page.open_link(target);
}

/** @param {Page} page */
async function shareLink(page) {
  const url = new URL(`#${page.code()}`, location.href).href;
  if (navigator.share && isTouched()) {
    try {
      return await navigator.share({ url });
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return;
    }
  }
  if (await copyText(url)) page.tell("Copied the link", false);
  else prompt("Copy this link:", url);
}

/**
 * @param {string} text
 * @returns {Promise<boolean>} Whether the browser has allowed it.
 */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** @param {Page} page */
export async function copy(page) {
  const code = page.code();
  try {
    const png = () => new Blob([page.picture().slice()], { type: "image/png" });
    await (code
      ? navigator.clipboard.writeText(code)
      : navigator.clipboard.write([new ClipboardItem({ "image/png": png() })]));
    page.tell(code ? "Copied the code as text" : "Copied the LCD", false);
  } catch {
    page.tell("The browser does not let this page copy.", true);
  }
}

/** @param {Page} page */
export async function paste(page) {
  const read = async () => navigator.clipboard.readText();
  const text = await read().catch(() => prompt("Paste the text here:"));
  if (text) askToLoad(page, page.paste(text));
  else if (text === "") page.tell("There is no text to paste.", true);
}

/** @param {Loop} loop */
export function listenForFilesAndLinks(loop) {
  const { page } = loop;
  window.addEventListener("dragover", (event) => event.preventDefault());
  loop.on(window, "drop", (event) => {
    event.preventDefault();
    return openFiles(page, [...(event.dataTransfer?.files ?? [])]);
  });
  loop.on(document, "paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (text && !(event.target instanceof HTMLInputElement)) askToLoad(page, page.paste(text));
  });
  let isMemoryWanted = false;
  loop.on(chooser, "change", async () => {
    await openFiles(page, [...(chooser.files ?? [])], isMemoryWanted);
    // The same file may be chosen again.
    chooser.value = "";
  });
  for (const id of ["open", "load-memory"]) {
    element(id, HTMLButtonElement).addEventListener("click", () => {
      isMemoryWanted = id === "load-memory";
      chooser.multiple = !isMemoryWanted;
      chooser.click();
    });
  }
  loop.on(element("kept-loads", HTMLDivElement), "click", ({ target }) => {
    if (target instanceof HTMLButtonElement) askToLoad(page, page.open_memory_before(Number(target.value)));
  });
  loop.on(element("download-memory", HTMLButtonElement), "click", () => page.download_memory());
  loop.on(element("share", HTMLButtonElement), "click", () => shareLink(page));
  loop.on(window, "hashchange", () => openLink(page));
}
