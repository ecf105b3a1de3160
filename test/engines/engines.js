// Starts each engine, and gives the same few ways to work it. `script` runs before each page's own, downloads go
// into `profile`, and whatever is not for loopback goes to `proxy`.

import { fileURLToPath } from "node:url";
import puppeteer from "puppeteer-core";
import { Builder, Key } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { findFirefox, findWebKitDriver, SYSTEM_PYTHON } from "../../scripts/engines.js";

/** Beyond those that Puppeteer turns off, which include updates and telemetry. */
const QUIET = {
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.proxy.allow_bypass": false,
  "network.proxy.failover_direct": false,
  "network.trr.mode": 5,
  "dom.push.connection.enabled": false,
};
const [COARSE, FINE_AND_HOVERING] = [1, 6];

async function firefox({ profile, proxy, script, screen: { width, height, isPhone } }) {
  const { hostname, port } = new URL(proxy);
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findFirefox(),
    userDataDir: profile,
    defaultViewport: { width, height },
    extraPrefsFirefox: {
      ...QUIET,
      "network.proxy.type": 1,
      "network.proxy.http": hostname,
      "network.proxy.http_port": Number(port),
      "network.proxy.ssl": hostname,
      "network.proxy.ssl_port": Number(port),
      "browser.download.folderList": 2,
      "browser.download.dir": profile,
      "browser.download.alwaysOpenPanel": false,
      "dom.w3c_touch_events.enabled": Number(isPhone),
      "ui.primaryPointerCapabilities": isPhone ? COARSE : FINE_AND_HOVERING,
    },
  });
  const page = await browser.newPage();
  await page.evaluateOnNewDocument(script);
  const { keyboard, mouse, touchscreen } = page;
  const [down, move, up] = isPhone
    ? ["touchStart", "touchMove", "touchEnd"].map((name) => touchscreen[name].bind(touchscreen))
    : [(x, y) => mouse.move(x, y).then(() => mouse.down()), (x, y) => mouse.move(x, y), () => mouse.up()];
  return {
    version: await browser.version(),
    hasTouch: isPhone,
    visit: (address) => page.goto(address),
    evaluate: (expression) => page.evaluate(expression),
    async chord(keys) {
      for (const key of keys) await keyboard.down(key);
      for (const key of keys.toReversed()) await keyboard.up(key);
    },
    async stroke([first, ...rest]) {
      await down(first.x, first.y);
      for (const { x, y } of rest) await move(x, y);
      await up();
    },
    pick: async (selector, file) => (await page.$(selector)).uploadFile(file),
    picture: () => page.screenshot({ encoding: "base64" }),
    quit: () => browser.close(),
  };
}

async function webkit({ profile, proxy, script, screen: { width, height } }) {
  const port = await findFreePort();
  const service = new DriverService(findWebKitDriver(), { port, args: [`--port=${port}`], loopback: true });
  const launcher = fileURLToPath(new URL("webkit.py", import.meta.url));
  const args = [launcher, profile, proxy, script, `${width}`, `${height}`];
  const driver = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(await service.start())
    .withCapabilities({ browserName: "Goldmaze", "webkitgtk:browserOptions": { binary: SYSTEM_PYTHON, args } })
    .build();
  const coded = (key) =>
    Object.entries(Key).find(([name]) => name.replaceAll("_", "") === key.toUpperCase())?.[1] ?? key;
  return {
    version: (await driver.getCapabilities()).getBrowserVersion(),
    // This driver takes a touch pointer, but gives the page a mouse for it.
    hasTouch: false,
    visit: (address) => driver.get(address),
    evaluate: (expression) => driver.executeScript(`return ${expression}`),
    chord(keys) {
      const actions = driver.actions();
      for (const key of keys) actions.keyDown(coded(key));
      for (const key of keys.toReversed()) actions.keyUp(coded(key));
      return actions.perform();
    },
    stroke(points) {
      const [first, ...rest] = points.map((point) => ({ ...point, duration: 0 }));
      const actions = driver.actions().move(first).press();
      for (const point of rest) actions.move(point);
      return actions.release().perform();
    },
    pick: (css, file) => driver.findElement({ css }).sendKeys(file),
    picture: () => driver.takeScreenshot(),
    quit: () => driver.quit().finally(() => service.kill()),
  };
}

export const ENGINES = { firefox, webkit };
