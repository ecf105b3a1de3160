import AxeBuilder from "@axe-core/playwright";

/** Describing every node that passes would take longer than checking it. */
const OPTIONS = { resultTypes: ["violations"] };

/** What axe finds wrong with a page. It is put there once. Legacy mode opens no second page, which only frames need. */
export async function violationsOn(page) {
  const { violations } =
    (await page.evaluate((options) => window.axe?.run(options), OPTIONS)) ??
    (await new AxeBuilder({ page }).options(OPTIONS).setLegacyMode().analyze());
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}
