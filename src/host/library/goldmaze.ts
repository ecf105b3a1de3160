// What "goldmaze" is to the user's own bot, wherever the library is installed.

export * from "../../index.ts";
