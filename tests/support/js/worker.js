// Calls one export of a module for tests/support/scripts.py. JSON text crosses far quicker than objects do.

onmessage = async ({ data }) => {
  const { path, name, values } = JSON.parse(data);
  try {
    const module = await import(path);
    if (!(name in module)) throw new Error(`${path} does not export ${name}.`);
    const value = typeof module[name] === "function" ? await module[name](...values) : module[name];
    postMessage(JSON.stringify({ value }));
  } catch (error) {
    postMessage(JSON.stringify({ error: error.stack ?? String(error) }));
  }
};
