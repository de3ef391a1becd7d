"""The check that `npm run check` makes of the client finds what Safari 15.4 lacks."""

import re
import subprocess
from pathlib import Path

TOO_NEW = {
    "css": {
        "@media (width >= 40rem) { a { color: red } }": "range_syntax",
        "@media (40rem <= width < 62rem) { a { color: red } }": "range_syntax",
        "@container (min-width: 9rem) { a { color: red } }": "container",
        "a { --tint: color-mix(in srgb, red, blue) }": "color-mix",
        "a { color: rgb(from red r g b) }": "relative_syntax",
        "a { & b { color: red } }": "nesting",
        "a { b { color: red } }": "nesting",
        "a { width: 5cqw }": "container_query_length_units",
        "a { overflow: clip }": "clip",
        "a { grid-template-rows: subgrid }": "subgrid",
        "a { backdrop-filter: blur(1px) }": "backdrop-filter",
        "a:user-invalid { color: red }": "user-invalid",
    },
    "js": {
        "[2, 1].toSorted();": "toSorted",
        "JSON.parse('[]').toReversed();": "toReversed",
        "Object.groupBy([], String);": "groupBy",
        "new Set().union(new Set());": "union",
        "new Map().keys().toArray();": "toArray",
        "AbortSignal.timeout(1);": "timeout_static",
        "requestIdleCallback(() => {});": "requestIdleCallback",
        "new CompressionStream('gzip');": "CompressionStream",
        "document.body.showPopover();": "showPopover",
        "document.forms[0].requestSubmit();": "requestSubmit",
        "new FormData(document.forms[0], document.body);": "submitter",
        "document.body.focus({ focusVisible: true });": "options_focusVisible_parameter",
        "document.body.setAttribute('inert', '');": "inert",
        "document.body.onscrollend = null;": "scrollend_event",
        "h('div', { popover: true });": "popover",
        "/(?<=a)b/.test('');": "lookbehind_assertion",
        "new RegExp(`(?<!a)${name}`);": "lookbehind_assertion",
        "class Late { static {} }": "initialization_blocks",
    },
}
OLD_ENOUGH = {
    "css": [
        "@media (min-width: 40rem) { a:has(b) { height: 100dvh } }",
        "@supports (width: 5cqw) { a { width: 5cqw } }",
        "a { -webkit-backdrop-filter: blur(1px); backdrop-filter: blur(1px) }",
    ],
    "js": ["structuredClone([1].at(-1));", "({ toSorted() {} }).toSorted();"],
}


def test_each_line_that_is_too_new_is_named_and_no_other(tmp_path):
    for kind, lines in TOO_NEW.items():
        (tmp_path / f"sample.{kind}").write_text("\n".join([*lines, *OLD_ENOUGH[kind]]))
    script = Path(__file__).with_name("check.js")
    check = subprocess.run(["node", script, tmp_path], capture_output=True, text=True, check=False)
    found = re.findall(r"sample\.(\w+):(\d+): \S+\.([\w-]+) ", check.stderr)
    assert check.returncode == 1
    assert set(found) == {
        (kind, str(number), feature)
        for kind, lines in TOO_NEW.items()
        for number, feature in enumerate(lines.values(), 1)
    }, check.stderr
