"""Joins some of the browser client's modules into one script, and their styles into one sheet.

A page on a disk can load no module, and Safari 15 has no import maps. So each module becomes a
function that returns its exports. This reads the client's own code, as Biome lays it out and
with no cycles. It is no parser of JavaScript at large, and refuses what it would get wrong.
"""

import re
from base64 import b64encode
from pathlib import Path

_IMPORT = re.compile(r'^import \{([^}]*)\} from "(.+)";$', re.MULTILINE)
_LATE_IMPORT = re.compile(r'\bimport\("([^"]+)"\)')
_STYLES = re.compile(r'loadStyles\(\s*import\.meta\.url,((?:\s*"[^"]+",?)+)\s*\)')
_EXPORT = re.compile(r"^export ((?:async )?(?:function|class|const) (\w+))", re.MULTILINE)
_COMMENT = re.compile(r"^ *(?://.*|/\*\*(?:(?!\*/)[\s\S])*\*/)\n", re.MULTILINE)
_FONT = re.compile(r'url\("([^"]+\.woff2)"\)')
_UNFIT_SCRIPT = re.compile(
    r"""^(?:import|export)\b.* | \bimport[.(].*  # Other ways to import and export.
      | ^(?!.*\basync\b)(?=\w).*\bawait\b.*      # A module that waits as it loads.
      | (?i:</script|<!--)""",
    re.MULTILINE | re.VERBOSE,
)
_UNFIT_STYLE = re.compile(r'@import.*|url\((?!"data:font/).*|</style', re.IGNORECASE)

# No module has a name with a "$", so none hides these.
_LOADER = """\
const $loaded = new Map();
function $load(name) {
  if (!$loaded.has(name)) $loaded.set(name, $modules[name]());
  return $loaded.get(name);
}"""


class Unpackable(ValueError):
    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"{path} cannot go in a replay's file, because of: {cause}")


class Bundle:
    """All that the module `entry` imports, sooner or later, but for the files named `left_out`."""

    def __init__(self, folder: Path, entry: str, styles: list[str], left_out: set[str]) -> None:
        self._folder, self._entry, self._left_out = folder.resolve(), entry, left_out
        self._styles = [self._folder / name for name in styles]
        self._modules: dict[str, str] = {}
        self._exports: dict[str, list[str]] = {}
        self._add(self._folder / entry)

    def script(self) -> str:
        modules = ",\n".join(f'"{name}"() {{\n{body}\n}}' for name, body in self._modules.items())
        return f'const $modules = {{\n{modules}\n}};\n{_LOADER}\n$load("{self._entry}");\n'

    def style(self) -> str:
        return "".join(map(_with_fonts, dict.fromkeys(self._styles)))

    def _add(self, path: Path) -> str:
        name = path.resolve().relative_to(self._folder).as_posix()
        if name not in self._modules and path.name not in self._left_out:
            if name in self._exports:
                raise Unpackable(path, "a cycle of imports")
            self._modules[name] = self._as_function(name)
        return name

    def _as_function(self, name: str) -> str:
        path = self._folder / name

        def imported(line: re.Match[str]) -> str:
            source = self._add(path.parent / line[2])
            wanted = {each.split()[0] for each in line[1].split(",") if each.strip()}
            if not wanted.issubset(self._exports.get(source, ())):
                raise Unpackable(path, line[0])
            return f'const {{{line[1].replace(" as ", ": ")}}} = $load("{source}");'

        def imported_late(call: re.Match[str]) -> str:
            return f'Promise.resolve($load("{self._add(path.parent / call[1])}"))'

        def styles(call: re.Match[str]) -> str:
            self._styles += [(path.parent / each).resolve() for each in call[1].split('"')[1::2]]
            return "Promise.resolve()"

        code = _COMMENT.sub("", path.read_text(encoding="utf-8"))
        self._exports[name] = [exported for _, exported in _EXPORT.findall(code)]
        code = _STYLES.sub(styles, _EXPORT.sub(r"\1", code))
        code = _LATE_IMPORT.sub(imported_late, _IMPORT.sub(imported, code))
        if unfit := _UNFIT_SCRIPT.search(code):
            raise Unpackable(path, unfit[0])
        return f"{code}return {{ {', '.join(self._exports[name])} }};"


def _with_fonts(path: Path) -> str:
    def embedded(font: re.Match[str]) -> str:
        content = b64encode((path.parent / font[1]).read_bytes()).decode()
        return f'url("data:font/woff2;base64,{content}")'

    style = _FONT.sub(embedded, path.read_text(encoding="utf-8"))
    if unfit := _UNFIT_STYLE.search(style):
        raise Unpackable(path, unfit[0])
    return style
