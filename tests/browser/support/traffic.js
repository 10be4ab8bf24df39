/** Gives a function that returns all that the page's requests have received so far. */
export async function recordTraffic(page) {
  // Listeners stream without end, so their traffic is read as the page receives it.
  const devtools = await page.context().newCDPSession(page);
  let received = "";
  const keep = (base64) => (received += Buffer.from(base64 ?? "", "base64"));
  devtools.on("Network.dataReceived", ({ data }) => keep(data));
  devtools.on("Network.responseReceived", ({ requestId, type }) => {
    if (type !== "Fetch" && type !== "XHR") return;
    devtools.send("Network.streamResourceContent", { requestId }).then(
      ({ bufferedData }) => keep(bufferedData),
      () =>
        devtools.send("Network.getResponseBody", { requestId }).then(
          ({ body }) => (received += body),
          () => {},
        ),
    );
  });
  await devtools.send("Network.enable");
  return () => received;
}

/** Returns to the page as if the device had slept for an hour, which `operation` then tells it. */
export async function wakeAnHourLater(page, operation) {
  await page.route(`**/${operation}`, async (route) => {
    const { result } = await (await route.fetch()).json();
    const serverTime = new Date(Date.parse(result.serverTime) + 3_600_000).toISOString();
    await route.fulfill({ json: { result: { ...result, serverTime } } });
  });
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
}

/**
 * Lets `operation` reach the server, and loses each reply: one to a broken connection, the next to a gateway.
 * Gives the request ids that were sent. The client would go on trying for 15 seconds, so the page's monotonic
 * clock skips those at the third attempt.
 */
export async function loseReplies(page, operation) {
  const requestIds = [];
  await page.route(`**/${operation}`, async (route) => {
    const attempt = requestIds.push(route.request().postDataJSON().data.requestId);
    await route.fetch();
    if (attempt === 3) {
      await page.evaluate(() => {
        const now = performance.now.bind(performance);
        performance.now = () => now() + 15_000;
      });
    }
    await (attempt % 2 ? route.abort() : route.fulfill({ status: 502, body: "Bad gateway" }));
  });
  return requestIds;
}
