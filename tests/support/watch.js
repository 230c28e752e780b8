/** The texts that the page sends to the worker from now on. */
export async function watchChecks(page) {
  await page.evaluate(() => {
    window.checks = [];
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (json) {
      const { Check } = JSON.parse(json).request;
      if (Check) window.checks.push(Check.text);
      post.call(this, json);
    };
  });
  return () => page.evaluate(() => window.checks);
}
