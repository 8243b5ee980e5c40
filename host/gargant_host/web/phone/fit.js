// Names and the game's words vary too much in length for any one size, so each gets the largest that it fits.

const TIGHTEST = 5; // of the sizes in table.css
const SCALES = [1, 0.85, 0.72, 0.6, 0.5, 0]; // table.css has a floor

export function fit(table) {
  if (!table) return;
  const faces = [...table.querySelectorAll(".face")];
  for (const face of faces) face.style.minHeight = "";
  fitWords(table);
  if (!faces.map(fitName).every(Boolean)) fitWords(table);
}

function fitWords(table) {
  const [words, headline] = [".words", ".headline"].map((part) => table.querySelector(part));
  for (let tight = 0; tight <= TIGHTEST; tight++) {
    table.dataset.tight = Array.from({ length: tight + 1 }, (_, level) => level).join(" ");
    if (headline) shrink(headline);
    if (words.scrollHeight <= words.clientHeight + 1) break;
  }
}

// A text that fits at no size is broken in mid-word. Then this returns false.
function shrink(text, isLowEnough = () => true) {
  text.classList.remove("broken");
  const fits = (scale) => {
    text.style.setProperty("--scale", scale);
    return text.scrollWidth <= text.clientWidth && isLowEnough();
  };
  return !text.classList.toggle("broken", !SCALES.some(fits));
}

// A name that had to be broken is given the height that it needs.
function fitName(face) {
  const name = face.querySelector(".name");
  if (shrink(name, () => name.parentNode.offsetHeight <= face.clientHeight + 1)) return true;
  face.style.minHeight = `${name.parentNode.offsetHeight}px`;
  return false;
}
