// Run precompile.py in Pyodide, whose bytecode no other Python writes, and save what it makes.
import { loadPyodide } from "pyodide";

const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
python.runPython(Deno.readTextFileSync(new URL("precompile.py", import.meta.url)));
python.runPython("write_library('/tmp/compiled.zip')");
Deno.writeFileSync(Deno.args[0]!, python.FS.readFile("/tmp/compiled.zip"));
