// The programs that run Firefox and WebKit for the tests.

import { onPath } from "./tools.js";

/** Only the system's own has its bindings to WebKit. */
export const SYSTEM_PYTHON = "/usr/bin/python3";

export const findFirefox = () => process.env.FIREFOX || onPath("firefox", "firefox-esr");
export const findWebKitDriver = () => onPath("WebKitWebDriver");
