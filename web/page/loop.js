// Lets the calculator run while the page shows, and not otherwise.

import { element, setText } from "./elements.js";
import { showLastKeys } from "./key-history.js";
import { isTouched, lightUp, makeRoomForKeys } from "./layout.js";

/** @import { Page } from "./cfx.js" */
/** @typedef {WindowEventMap & DocumentEventMap} Events */

const lcdText = element("lcd-text", HTMLPreElement);
const message = element("message", HTMLParagraphElement);
const share = element("share", HTMLButtonElement);
const line = element("line", HTMLFormElement);
const help = element("help", HTMLDivElement);
const controls = element("controls", HTMLDivElement);
const picture = element("picture", HTMLCanvasElement);

export class Loop {
  #timer = 0;
  /** Where the mouse is on the LCD. @type {[number, number] | undefined} */
  mouse;

  /**
   * @param {Page} page
   * @param {(name: string) => void} carryOut For the actions that the page leaves to the script.
   */
  constructor(page, carryOut) {
    const canvas = picture.getContext("2d", { alpha: false });
    if (!canvas) throw new Error("the browser has no canvas");
    this.page = page;
    this.canvas = canvas;
    this.carryOut = carryOut;
  }

  /** Call it after anything has been done to the page, to show the effect at once. */
  turn() {
    clearTimeout(this.#timer);
    const request = this.page.take_request();
    if (request) this.carryOut(request);
    if (document.hidden) return;
    const wait = this.page.turn(this.canvas);
    this.#showBesideTheCase();
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.turn(), Math.ceil(wait));
  }

  /**
   * Listens for an event, and shows its effect.
   * @template {keyof Events} Name
   * @param {EventTarget} target
   * @param {Name} name
   * @param {(event: Events[Name]) => void | Promise<void>} react
   */
  on(target, name, react) {
    /** @param {Event} event */
    const listener = (event) => {
      const reacting = react(/** @type {Events[Name]} */ (event));
      this.turn();
      reacting?.then(() => this.turn());
    };
    target.addEventListener(name, listener, { passive: false });
  }

  #showBesideTheCase() {
    const note = this.page.message();
    setText(lcdText, this.page.text());
    setText(message, note?.text ?? "");
    message.classList.toggle("warning", note?.is_warning ?? false);
    note?.free();
    share.hidden = this.page.code() === undefined;
    const takesText = isTouched() && this.page.is_asking_for_text();
    if (line.hidden === takesText) line.reset();
    line.hidden = !takesText;
    element("recording", HTMLParagraphElement).hidden = !this.page.is_recording();
    const pcHelp = this.page.help();
    setText(element("pc-help", HTMLPreElement), pcHelp ?? "");
    help.hidden = pcHelp === undefined;
    controls.classList.toggle("marked", !help.hidden);
    const [down, lit] = [this.page.keys_down(), this.page.lit_key()];
    for (const key of controls.querySelectorAll("button")) {
      key.classList.toggle("down", down.includes(key.name));
      key.classList.toggle("lit", key.name === lit);
    }
    makeRoomForKeys(this.page.shows_keys());
    showLastKeys(this.page);
    lightUp(this.mouse && this.page.part_at(Math.floor(this.mouse[0]), Math.floor(this.mouse[1])));
  }
}
