// The little that the page itself remembers. A browser may refuse its storage, and then nothing is.

const PREFIX = "cfx9850g/";

/** @typedef {"localStorage" | "sessionStorage"} Where */

/**
 * @param {string} name
 * @param {Where} where
 */
export function remembered(name, where = "localStorage") {
  try {
    return window[where].getItem(PREFIX + name);
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string} value
 * @param {Where} where
 */
export function remember(name, value, where = "localStorage") {
  try {
    window[where].setItem(PREFIX + name, value);
  } catch {
    // The calculator says so itself when its memory is refused.
  }
}
