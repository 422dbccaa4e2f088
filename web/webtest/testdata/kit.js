// Runs before each page's own scripts. It puts the page's clock under the test's control.
(() => {
  const POLL_MS = 10;
  /** Timers of this many milliseconds or more wait for the test, and not for the clock. */
  const SHORTEST_HELD_MS = 200;

  const realSetTimeout = setTimeout.bind(window);
  const realClearTimeout = clearTimeout.bind(window);
  const heldTimers = new Set();
  let now = 0;

  window.setTimeout = (callback, delay) => {
    if (!(delay >= SHORTEST_HELD_MS)) return realSetTimeout(callback, delay);
    const timer = { callback, due: now + delay };
    heldTimers.add(timer);
    return timer;
  };
  window.clearTimeout = (timer) => heldTimers.delete(timer) || realClearTimeout(timer);

  function fireNextTimer() {
    const [next] = [...heldTimers].sort((a, b) => a.due - b.due);
    if (!next) return;
    heldTimers.delete(next);
    now = next.due;
    next.callback();
  }

  // A request times out when the test says so, and no sooner.
  let lastRequest;
  AbortSignal.timeout = () => {
    lastRequest = new AbortController();
    return lastRequest.signal;
  };

  /** Waits for check to give something true. Only one timer fires between two checks, so no state is missed. */
  async function waitFor(check) {
    for (;;) {
      const result = await check();
      if (result) return result;
      fireNextTimer();
      await new Promise((resume) => { realSetTimeout(resume, POLL_MS); });
    }
  }

  /** Finds the last visible button, link, option or summary that has this text. */
  function findControl(label) {
    const controls = [...document.querySelectorAll('button, a, a b, summary, label, [role=option]')];
    const hasLabel = (node) => [node, ...node.childNodes].some((part) => part.textContent === label);
    return controls.findLast((node) => hasLabel(node) && node.checkVisibility());
  }

  function centreOf(node) {
    const { x, y, width, height } = node.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  }

  // A redraw can move a control from under the mouse. A click that misses is dropped, and the test aims again.
  let aimedAt;
  addEventListener('click', (event) => {
    if (aimedAt === undefined) return;
    if (findControl(aimedAt)?.contains(event.target)) {
      aimedAt = undefined;
    } else {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  }, { capture: true });

  async function aimAt(label) {
    const control = await waitFor(() => document.readyState === 'complete' && findControl(label));
    control.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    aimedAt = label;
    return centreOf(control);
  }

  window.kit = {
    waitFor,
    fireNextTimer,
    findControl,
    centreOf,
    aimAt,
    hasClicked: () => aimedAt === undefined,
    timeOutRequest: () => lastRequest.abort(),
  };
})();
