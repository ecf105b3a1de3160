// The page of `goldmaze web --bot`. The bot runs in the command, which sends its steps here as they come.

import { render } from "preact";
import type { BotStart } from "../../bots/recording.ts";
import { readGame } from "../../file/read.ts";
import { BotWatch, WATCH_KEYS } from "../../ui/bot-watch.ts";
import { WatchPage } from "./watch-page.tsx";
import "../styles/page.css";
import "../styles/board.css";
import "../styles/panels.css";
import "../styles/controls.css";
import "../styles/sizes.css";
import "../styles/dialogs.css";
import "../styles/review.css";
import "./watch.css";

const news = new EventSource("./game");

function start({ bot, file, delay }: BotStart): void {
  const watch = new BotWatch(bot, readGame(file));
  const redraw = (): void => render(<WatchPage watch={watch} redraw={redraw} />, document.body);
  news.onmessage = ({ data }) => watch.receive(JSON.parse(data));
  // The stream is over. Left open, it would connect again and send the game twice.
  news.onerror = () => news.close();
  setInterval(() => watch.tick() && redraw(), delay);

  addEventListener("keydown", (event) => {
    const { key, target, altKey, ctrlKey, metaKey } = event;
    const run = WATCH_KEYS[key === " " ? "space" : key.toLowerCase()];
    if (!run || altKey || ctrlKey || metaKey || (key === " " && target instanceof HTMLButtonElement)) return;
    event.preventDefault();
    run(watch);
    redraw();
  });
  redraw();
}

news.onmessage = ({ data }) => start(JSON.parse(data));
