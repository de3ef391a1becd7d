import { get } from "./api.js";

/** @type {Promise<Api.ServerInfo> | undefined} */
let asked;

/** What `GET /v1/server` says, such as whether the server is `hosted`. The answer is kept. */
export function serverInfo() {
  asked ??= get("/v1/server", { token: null }).catch((error) => {
    asked = undefined;
    throw error;
  });
  return asked;
}
