import type { JSX } from "preact";
import type { Page } from "../page.ts";
import { copy, linkTo } from "../transfer.ts";

const LOOPBACK = /^((.+\.)?localhost|127(\.\d+){3}|\[::1\])$/;

/** Writing the file may be refused, and then the player is told why. */
export function copyLink(page: Page, write: () => string): Promise<void> {
  return page.attempt(() => copy(page, linkTo(write()), "Link"));
}

/** Under buttons that copy a link for someone else. */
export function LocalLinkWarning(): JSX.Element | null {
  if (!LOOPBACK.test(location.hostname)) return null;
  return (
    <p class="aside">
      Links from here start {location.host}, so they open only on a computer that is running Goldmaze. For anyone else,
      host this page and copy the link there.
    </p>
  );
}
