// Lends the PDF's Chinese font to a computer that has none, where place names would be empty boxes.

const SIZE = 16; // pixels
const CJK = "U+2E80-9FFF, U+F900-FAFF, U+FF00-FFEF";

/** The browser fetches it only when the page shows one of its characters. base.css names the family. */
export function lendMissingFont() {
  if (inkOf("汉") !== inkOf("字")) return;
  const face = { unicodeRange: CJK, display: /** @type {FontDisplay} */ ("swap") };
  const font = new FontFace("Lent Hanzi", "url(/static/hanzi.otf)", face);
  document.fonts.add(font);
  // Chromium keeps the boxes in some text that it set while the font was on its way.
  font.loaded.then(() => document.documentElement.style.setProperty("font-feature-settings", '"kern"'));
}

/** @param {string} character */
function inkOf(character) {
  const pen = new OffscreenCanvas(SIZE, SIZE).getContext("2d");
  pen?.fillText(character, 0, SIZE - 2);
  return pen?.getImageData(0, 0, SIZE, SIZE).data.join();
}
