import { html } from "./markup.ts";

/** The game's colours for the heading, and paper for the rest, since teachers print it. */
export const PAGE_STYLE = html`<style>
:root {
  --night: #181428; --dusk: #2b2544; --steel: #aeaecb; --bone: #f6f0e0; --gold: #ffd84d;
  --grey: #625d7a; --rule: #e6e0d2; --mono: ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace;
  font: 16px / 1.45 system-ui, sans-serif; color: var(--night); background: #faf7ef; print-color-adjust: exact;
}
* { box-sizing: border-box; margin: 0; }
header { color: var(--bone); background: linear-gradient(var(--night), var(--dusk)); border-bottom: 4px solid var(--gold); }
header > div, main { max-width: 62rem; margin: auto; padding: 2rem 1rem; }
header p, dt, thead, figcaption { font-size: 0.75rem; letter-spacing: 0.06em; text-transform: uppercase; }
header p { color: var(--gold); font-weight: 700; }
h1 { font-size: 2.25rem; line-height: 1.2; overflow-wrap: anywhere; }
h2 { margin-bottom: 0.75rem; font-size: 1.25rem; }
a { color: inherit; text-decoration-color: var(--steel); text-underline-offset: 3px; }
section { margin-bottom: 2.5rem; }
footer { margin-top: 2.5rem; color: var(--grey); font-size: 0.875rem; }

.summary { display: flex; flex-wrap: wrap; gap: 1.5rem; align-items: end; justify-content: space-between; }
dl { display: flex; flex-wrap: wrap; gap: 0.5rem 2rem; margin-top: 1.5rem; }
dt, figcaption { color: var(--steel); }
dd { font-size: 2rem; font-weight: 700; line-height: 1.1; }
figure { width: 20rem; }
figure div { display: flex; gap: 3px; align-items: end; }
figure i { flex: 1; font-size: 0.75rem; font-style: normal; text-align: center; }
figure i::after { content: ""; display: block; height: calc(2px + var(--share) * 3.5rem); background: var(--gold); }
figcaption { display: flex; justify-content: space-between; margin-top: 0.25rem; }

.scrolls, .tasks, article { background: white; border: 1px solid var(--rule); border-radius: 0.5rem; }
.scrolls { padding: 0.75rem; overflow-x: auto; }
table { width: 100%; font-variant-numeric: tabular-nums; }
thead { color: var(--grey); }
th:first-child { text-align: left; }
tbody th { font-weight: 500; }
.scores { border-spacing: 3px; font-size: 0.875rem; }
.scores tbody th { width: 12rem; min-width: 7rem; overflow-wrap: anywhere; }
.scores td { min-width: 2.25rem; padding: 0.2rem; text-align: center; border-radius: 4px; }
.full { color: white; background: #27784a; }
.high { background: #c4e8b4; }
.low { background: #ffe9a0; }
.none { color: #8c2140; background: #fbdcd9; }
.mark { width: 4rem; font-weight: 700; }
.tasks { padding: 0.75rem; border-spacing: 0.5rem 0.25rem; }
.tasks b { display: inline-block; width: 1.5rem; color: var(--grey); }
.tasks td, .tasks th:last-child { text-align: right; }
.bar { width: 40%; }
.bar i { display: block; height: 0.625rem; border-radius: 1rem; background: linear-gradient(90deg, #e58f2a calc(var(--share) * 100%), var(--rule) 0); }

article { margin-bottom: 0.75rem; break-inside: avoid; }
article:target { outline: 3px solid var(--gold); }
article > * { padding: 0.5rem 1rem; overflow-wrap: anywhere; }
article > * + * { border-top: 1px solid var(--rule); }
article em { color: var(--grey); font-style: normal; }
h3 { display: flex; gap: 1rem; justify-content: space-between; font-size: 1.0625rem; }
.note { background: #fff8dc; }
code { display: block; margin: 0.25rem 0; padding: 0.25rem 0.5rem; border-radius: 4px; font: 0.8125rem / 1.5 var(--mono); background: #f3efe4; user-select: all; }
summary { cursor: pointer; }
samp { display: block; font: 0.8125rem / 1.5 var(--mono); white-space: pre-wrap; }
</style>`;
