// Where this page is running.

/** A whole device, served as static files. */
export const IS_WEB_APP = import.meta.env.MODE === "web";
export const IS_IN_THE_APP = "__TAURI_INTERNALS__" in window;
export const IS_BROWSER_SEAT = !IS_WEB_APP && !IS_IN_THE_APP;
