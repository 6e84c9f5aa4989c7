// Real servers on loopback, from the folder that .ci/stores fills. Each has a fresh data folder, which `stop` removes.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const TOOLS = process.env.DEDUP_STORE_TOOLS ?? `/tmp/dedup-store-tools-${process.getuid()}`;
const NOBODY = 65534;
export const PASSWORD = 'tea@4/o’clock';

export function tool(name) {
  const path = join(TOOLS, 'bin', name);
  if (!existsSync(path)) throw new Error(`There is no ${path}. Run .ci/stores first.`);
  return path;
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

async function start(command, args, { folder, user, probe }) {
  const server = spawn(command, args, { cwd: folder, stdio: ['ignore', 'ignore', 'ignore'], ...user });
  const ended = once(server, 'exit');
  const stop = async () => {
    server.kill('SIGINT');
    await ended;
    rmSync(folder, { recursive: true, force: true });
  };
  for (const deadline = Date.now() + 120_000; ; await sleep(200)) {
    try {
      await probe();
      return stop;
    } catch (error) {
      if (server.exitCode === null && Date.now() < deadline) continue;
      await stop();
      throw new Error(`${command} did not start: ${error.message}`);
    }
  }
}

export async function startPostgres() {
  const { default: pg } = await import('pg');
  const [folder, port] = [mkdtempSync('/tmp/dedup-postgres-'), await freePort()];
  const user = process.getuid() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  writeFileSync(join(folder, 'password'), PASSWORD);
  if (user.uid) for (const path of [folder, join(folder, 'password')]) chownSync(path, NOBODY, NOBODY);
  const login = ['--username=tester', '--pwfile=password', '--auth=scram-sha-256'];
  execFileSync(tool('initdb'), ['--pgdata=data', '--encoding=UTF8', '--no-locale', '--no-sync', ...login], {
    cwd: folder,
    ...user,
  });

  const url = (database) => `postgres://tester:${encodeURIComponent(PASSWORD)}@127.0.0.1:${port}/${database}`;
  const sql = async (database, text, values) => {
    const client = new pg.Client(url(database));
    await client.connect();
    return (await client.query(text, values).finally(() => client.end())).rows;
  };
  const flags = ['-D', 'data', '-h', '127.0.0.1', '-p', String(port), '-k', '', '-F'];
  const stop = await start(tool('postgres'), flags, { folder, user, probe: () => sql('template1', 'CREATE EXTENSION vector') });
  let count = 0;
  const newDatabase = async () => {
    const name = `rag${++count}`;
    await sql('postgres', `CREATE DATABASE ${name}`);
    return { name, url: url(name), sql: (text, values) => sql(name, text, values) };
  };
  return { port, newDatabase, stop };
}

export async function startChroma() {
  const [folder, port] = [mkdtempSync('/tmp/dedup-chroma-'), await freePort()];
  const flags = ['run', '--path', 'data', '--host', '127.0.0.1', '--port', String(port)];
  const stop = await start(tool('chroma'), flags, { folder, probe: () => fetch(`http://127.0.0.1:${port}/api/v2/heartbeat`) });
  return { port, stop };
}
