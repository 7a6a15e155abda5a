/** A copy of the site on a static host, in a folder and under the manual's policy. */
import { once } from "node:events";
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import sirv from "sirv";
import { addServiceWorker } from "../../scripts/steps/offline.js";
import { policyInManual } from "./app.ts";

const FOLDER = "/course/week-3/";

export class Host {
  /** May answer a request in the host's place, and then returns true. */
  intercept = () => false;

  constructor(site) {
    this.site = site;
    cpSync("dist/site", site, { recursive: true });
    const files = sirv(site, { dev: true });
    this.server = createServer((request, response) => {
      const file = request.url.startsWith(FOLDER) ? request.url.slice(FOLDER.length) : "missing";
      if (this.intercept(file, response)) return;
      response.setHeader("Content-Security-Policy", policyInManual());
      // The page as on GitHub Pages. The rest must not be rescued by the browser's own cache.
      response.setHeader("Cache-Control", file === "" ? "max-age=600" : "no-store");
      files(Object.assign(request, { url: `/${file}` }), response);
    });
  }

  async start() {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    this.address = `http://127.0.0.1:${this.server.address().port}${FOLDER}`;
  }

  stop() {
    this.server.close();
    this.server.closeAllConnections();
  }

  write(file, text) {
    writeFileSync(join(this.site, file), text);
  }

  edit(file, change) {
    this.write(file, change(readFileSync(join(this.site, file), "utf8")));
  }

  /** A version in which every asset has a new name, and the page and a lesson say `name`. */
  async deploy(name) {
    const assets = readdirSync(join(this.site, "assets"));
    const anyAsset = new RegExp(assets.join("|").replaceAll(".", "\\."), "g");
    const rename = (text) => text.replace(anyAsset, `${name}-$&`);
    for (const asset of assets) {
      if (asset.endsWith(".js")) this.edit(`assets/${asset}`, rename);
      renameSync(join(this.site, "assets", asset), join(this.site, "assets", rename(asset)));
    }
    this.edit("index.html", (html) => rename(html).replace(/<body.*>/, `<body id="${name}">`));
    const steps = [{ type: "written", id: "why", text: `The ${name} question` }];
    this.write("lessons/head-on.json", JSON.stringify({ steps }));
    await addServiceWorker(this.site);
  }
}
