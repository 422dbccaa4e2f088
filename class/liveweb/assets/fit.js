// Makes a slide's type as large as the screen allows.

/** The largest type, as a share of the screen's height. Anything larger reads no better. */
const LARGEST = 0.085;
const SMALLEST_PX = 10;
/** From the plainest. Stacked puts one column above another, and paired puts two options on each line. */
const LAYOUTS = ['', 'stacked', 'paired', 'stacked paired'];
const WORTHWHILE_GAIN = 1.08;

/**
 * Finds the largest font size at which the slide fits its stage.
 * @param {HTMLElement} stage
 */
function largestType(stage) {
  let [fits, tooLarge] = [SMALLEST_PX, Math.ceil(LARGEST * innerHeight)];
  while (tooLarge - fits > 1) {
    const size = Math.floor((fits + tooLarge) / 2);
    stage.style.fontSize = `${size}px`;
    if (stage.scrollHeight > stage.clientHeight || stage.scrollWidth > stage.clientWidth) tooLarge = size;
    else fits = size;
  }
  return fits;
}

/**
 * Gives the slide the plainest of the layouts that allow about the largest type.
 * @param {HTMLElement} stage
 */
export function fit(stage) {
  let best = { layout: '', size: 0 };
  for (const layout of LAYOUTS) {
    stage.dataset.layout = layout;
    const size = largestType(stage);
    if (size > best.size * WORTHWHILE_GAIN) best = { layout, size };
  }
  stage.dataset.layout = best.layout;
  stage.style.fontSize = `${best.size}px`;
}
