import { createHash } from "node:crypto";
import { marked } from "marked";
import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { checkedPieces } from "./scripts/check-pieces.js";
import { oldBrowsers } from "./scripts/old-browsers.js";
import { onDemand } from "./scripts/on-demand.js";
import { pagePrograms } from "./scripts/page-programs.js";
import { reportAssets } from "./scripts/report-assets.js";

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self' data:",
  "connect-src 'self'",
  "worker-src 'self'",
  "frame-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** In a meta tag, so that it holds on any static host. The dev server needs inline styles, so it goes without. */
const strictPolicy = {
  name: "strict-policy",
  apply: "build",
  transformIndexHtml: (html) =>
    html.replace("<title>", `<meta http-equiv="Content-Security-Policy" content="${policyOf(html)}" />\n    <title>`),
};

/** The page's one inline script is allowed by its hash. */
function policyOf(html) {
  const [, script] = /<script>(.*?)<\/script>/s.exec(html.replaceAll("\r", ""));
  return POLICY.replace("script-src", `$& 'sha256-${createHash("sha256").update(script).digest("base64")}'`);
}

/** A handout is imported as HTML, so the page needs no reader of Markdown. Its title is left to the page's header. */
const handouts = {
  name: "handouts",
  transform: (text, id) =>
    id.endsWith("/handout.md") ? `export default ${JSON.stringify(marked.parse(text.replace(/^# .*/, "")))};` : null,
};

/** A module is never split, so the reader of links gets a copy of fflate that holds only what it calls. */
const inflateApart = {
  name: "inflate-apart",
  apply: "build",
  enforce: "pre",
  async resolveId(name, importer) {
    if (name !== "fflate" || !importer.endsWith("/format/link.ts")) return null;
    return `${(await this.resolve(name, importer)).id}?inflate`;
  },
};

/** Under a name of its own, or the cache would answer for the page before the host was asked. */
const OFFLINE_PAGE = "index.html?offline";

/**
 * The host's page, so that a plain reload gets the newest version; the cached one if the host is down or slow. It is
 * copied into the service worker as text, so it can use nothing else in this file.
 */
async function newestPage({ request }) {
  const PATIENCE = 3000;
  const fetched = fetch(request).then(async (response) => {
    await response.clone().arrayBuffer();
    return response;
  });
  const waited = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const response = await Promise.race([fetched, waited]).catch(() => undefined);
  if (response && response.status < 500) return response;
  return (await caches.match("index.html", { ignoreSearch: true })) ?? fetched;
}

const parts = onDemand();

const offline = VitePWA({
  injectRegister: false,
  manifest: {
    name: "Goldmaze",
    short_name: "Goldmaze",
    theme_color: "#0e0b16",
    background_color: "#0e0b16",
    icons: [192, 512].map((side) => ({ src: `icon-${side}.png`, sizes: `${side}x${side}`, type: "image/png" })),
  },
  workbox: {
    globPatterns: ["**/*.{html,js,css,png}"],
    skipWaiting: true,
    clientsClaim: true,
    inlineWorkboxRuntime: true,
    navigateFallback: null,
    importScripts: parts.importScripts,
    manifestTransforms: [
      parts.leaveOut,
      (files) => ({
        manifest: files.map((file) => (file.url === "index.html" ? { ...file, url: OFFLINE_PAGE } : file)),
      }),
    ],
    runtimeCaching: [{ urlPattern: ({ request }) => request.mode === "navigate", handler: newestPage }],
  },
});

export default defineConfig({
  root: "src/web",
  base: "./",
  plugins: [
    checkedPieces,
    inflateApart,
    oldBrowsers,
    strictPolicy,
    pagePrograms,
    handouts,
    reportAssets,
    parts.plugin,
    offline,
  ],
  // The dev server's first look for packages does not read tsconfig.json, and would ask for React.
  optimizeDeps: {
    include: ["preact/jsx-runtime"],
    rolldownOptions: { transform: { jsx: { importSource: "preact" } } },
  },
  build: {
    license: { fileName: "licences.md" },
    outDir: "../../dist/site",
    emptyOutDir: true,
    // The graders and the code of the programs' workers make one large download, which no player fetches.
    chunkSizeWarningLimit: 1200,
    modulePreload: { polyfill: false },
  },
});
