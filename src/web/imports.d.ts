/** See `sharedWorker` in vite.config.js. */
declare module "*?chunk-url" {
  const url: string;
  export default url;
}
