"""Joins some of the browser client's modules into one script, and their styles into one sheet.

A page on a disk can load no module, and Safari 15 has no import maps. So each module becomes a
function that returns its exports. This reads the client's own code, as Biome lays it out and
with no cycles, and is no parser of JavaScript at large.
"""

import re
from base64 import b64encode
from pathlib import Path

_IMPORT = re.compile(r'^import (\{[^}]*\}) from "(.+)";$', re.MULTILINE)
_LATE_IMPORT = re.compile(r'\bimport\("([^"]+)"\)')
_STYLES = re.compile(r'loadStyles\(\s*import\.meta\.url,((?:\s*"[^"]+",?)+)\s*\)')
_EXPORT = re.compile(r"^export ((?:async )?(?:function|class|const) (\w+))", re.MULTILINE)
_COMMENT = re.compile(r"^ *(?://.*|/\*\*(?:(?!\*/)[\s\S])*\*/)\n", re.MULTILINE)
_LEFT_OVER = re.compile(r"^(?:import|export) .*|\bimport[.(].*|(?i:</script|<!--)", re.MULTILINE)
_FONT = re.compile(r'url\("([^"]+\.woff2)"\)')

_LOADER = """\
const loaded = new Map();
function load(name) {
  if (!loaded.has(name)) loaded.set(name, modules[name]());
  return loaded.get(name);
}"""


class Bundle:
    """All that the module `entry` imports, sooner or later, but for the files named `left_out`."""

    def __init__(self, folder: Path, entry: str, styles: list[str], left_out: set[str]) -> None:
        self._folder, self._entry, self._left_out = folder.resolve(), entry, left_out
        self._styles = [self._folder / name for name in styles]
        self._modules: dict[str, str] = {}
        self._add(self._folder / entry)

    def script(self) -> str:
        modules = ",\n".join(f'"{name}"() {{\n{body}\n}}' for name, body in self._modules.items())
        return f'const modules = {{\n{modules}\n}};\n{_LOADER}\nload("{self._entry}");\n'

    def style(self) -> str:
        return "".join(map(_with_fonts, dict.fromkeys(self._styles)))

    def _add(self, path: Path) -> str:
        name = path.resolve().relative_to(self._folder).as_posix()
        if name not in self._modules and path.name not in self._left_out:
            self._modules[name] = self._as_function(self._folder / name)
        return name

    def _as_function(self, path: Path) -> str:
        def loading(relative: str) -> str:
            return f'load("{self._add(path.parent / relative)}")'

        def styles(call: re.Match[str]) -> str:
            self._styles += [(path.parent / name).resolve() for name in call[1].split('"')[1::2]]
            return "Promise.resolve()"

        code = _COMMENT.sub("", path.read_text(encoding="utf-8"))
        exports = [name for _, name in _EXPORT.findall(code)]
        code = _STYLES.sub(styles, _EXPORT.sub(r"\1", code))
        code = _IMPORT.sub(lambda m: f"const {m[1].replace(' as ', ': ')} = {loading(m[2])};", code)
        code = _LATE_IMPORT.sub(lambda m: f"Promise.resolve({loading(m[1])})", code)
        if left := _LEFT_OVER.search(code):
            raise ValueError(f"{path} cannot go in a replay's file, because of: {left[0]}")
        return f"{code}return {{ {', '.join(exports)} }};"


def _with_fonts(path: Path) -> str:
    def embedded(font: re.Match[str]) -> str:
        content = b64encode((path.parent / font[1]).read_bytes()).decode()
        return f'url("data:font/woff2;base64,{content}")'

    return _FONT.sub(embedded, path.read_text(encoding="utf-8"))
