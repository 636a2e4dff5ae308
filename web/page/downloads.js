// Offers files to the user, for src/host/browser/files.rs.

/** In milliseconds. Some browsers read a download only after they have asked about it. */
const KEPT_FOR = 120_000;

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  // With a text's type, a phone would add .txt to the name.
  const type = /\.(png|gif)$/.test(name) ? `image/${name.slice(-3)}` : "application/octet-stream";
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_FOR);
}
