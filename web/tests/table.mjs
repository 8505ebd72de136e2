// A shared table on loopback: the GM's browser, and for each player a phone behind a relay.
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { PHONE, startServer } from "./app.mjs";

const LOOPBACK = "127.0.0.1";
const REQUEST_LINE = /^[A-Z]+ (\S+) HTTP\/1\.1\r\n/;

/** Stands for the network between a phone and the server. It keeps every byte, and can be cut. */
class Relay {
  /** Each is `{path, chunks}`: a request, and all that came back, headers included. */
  exchanges = [];
  sockets = new Set();
  isCut = false;

  async start(server) {
    this.listener = createServer((phone) => this.carry(phone, server.url)).listen(0, LOOPBACK);
    await once(this.listener, "listening");
    this.host = `${LOOPBACK}:${this.listener.address().port}`;
  }

  carry(phone, { host, port }) {
    if (this.isCut) return phone.destroy();
    const upstream = connect(port, LOOPBACK);
    let exchange = { path: "", chunks: [] };
    this.exchanges.push(exchange);
    phone.on("data", (chunk) => {
      const text = chunk.toString("latin1");
      const path = text.match(REQUEST_LINE)?.[1];
      if (path) {
        exchange = { path, chunks: [] };
        this.exchanges.push(exchange);
      }
      // The server answers only to its own Host and Origin.
      upstream.write(text.replaceAll(this.host, host), "latin1");
    });
    upstream.on("data", (chunk) => exchange.chunks.push(chunk)).pipe(phone);
    for (const socket of [phone, upstream]) {
      this.sockets.add(socket.setNoDelay().on("error", () => socket.destroy()));
    }
    phone.on("close", () => upstream.destroy());
    upstream.on("close", () => phone.end());
  }

  cut(isCut = true) {
    this.isCut = isCut;
    if (isCut) for (const socket of this.sockets) socket.destroy();
  }

  stop() {
    this.cut();
    this.listener.close();
  }

  received() {
    return this.exchanges.map(({ path, chunks }) => ({ path, text: `${Buffer.concat(chunks)}` }));
  }
}

/** Follows a link within the page, as reloading would hide whether it keeps up by itself. */
export function visit(page, path) {
  return page.evaluate((path) => {
    location.hash = `#/${location.hash.split("/")[1]}/${path}`;
  }, path);
}

async function enter(context, link) {
  const page = await context.newPage();
  const listening = page.waitForResponse("**/api/events*");
  await page.goto(link);
  await listening;
  return page;
}

/** The test also fails if a player's page offers something that the server then forbids. */
export async function startTable(test) {
  const flags = ["--share", "--listen", LOOPBACK];
  const { server, newContext, faults } = await startServer(test, flags);
  const openAsGm = async (options) => enter(await newContext(options), server.link);

  const join = async (link) => {
    const relay = new Relay();
    await relay.start(server);
    test.after(() => relay.stop());
    const context = await newContext({ viewport: PHONE });
    context.on("response", (it) => it.status() === 403 && faults.push(`Forbidden: ${it.url()}`));
    await context.addInitScript(() => {
      window.buzzes = 0;
      navigator.vibrate = () => ++window.buzzes;
    });
    return { page: await enter(context, link.replace(server.url.host, relay.host)), relay };
  };
  const seat = async (name) => join((await server.api("players", { name })).link);

  const update = async (id, parts) => {
    const { revision } = await server.api(`records/${id}`);
    return server.api(`records/${id}`, { revision, ...parts });
  };
  return { server, openAsGm, join, seat, update };
}
