// Tells a browser that is too old so. This is no module, and uses only what old browsers can read.

/** The smallest WebAssembly module that uses SIMD: one function, which splats 0 and drops it. */
var WITH_SIMD = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 9, 1, 7, 0, 65, 0, 253, 15, 26, 11];

var notice = document.getElementById("notice");
if (notice && !(window.HTMLDialogElement && window.WebAssembly && WebAssembly.validate(new Uint8Array(WITH_SIMD)))) {
  notice.className = "too-old";
  notice.textContent =
    "This browser is too old for the calculator, or has WebAssembly switched off. " +
    "It needs Safari 16.4, Firefox 98, Chrome 91 or a later one.";
}
