// A failure on the screen starts a diagnosis and then a search for a change, which take every core.

/** For a test that is about the verdict alone. It presses Stop, unless that work has ended. */
export const stopExplaining = (page) =>
  page.evaluate(() => {
    const buttons = [...document.querySelectorAll("button")];
    buttons.find((button) => button.textContent.trim() === "Stop")?.click();
  });
