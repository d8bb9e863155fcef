"""Usage: assemble.py ENGINE SOURCES OUTPUT

Puts the page together as one file: templates/page, the widgets, the Worker's script ENGINE, the fonts, and the
licences of the libraries unpacked in SOURCES. Scripts share one scope, in the order that `files` gives.
"""
import base64
import hashlib
import json
import re
import sys
from pathlib import Path

TEMPLATES = Path(__file__).resolve().parents[3] / "templates"
FIRST_FILES = ["dom.js", "text.js", "engine.js", "base.css", "shell.js", "shell.css"]
FONT_FOLDERS = [Path("/usr/share/fonts/truetype/liberation2"), Path("/usr/share/fonts/truetype/liberation")]
SIZE_LIMIT = 6_000_000


def files(pattern: str) -> list[str]:
    """The widgets, then the page's own, then its subfolders'; in each, what the others build on comes first."""
    def order(path: Path) -> tuple[int, int, Path]:
        return len(path.parts), FIRST_FILES.index(path.name) if path.name in FIRST_FILES else len(FIRST_FILES), path
    return [path.read_text(encoding="utf-8") for folder in ("widgets", "page")
            for path in sorted((TEMPLATES / folder).rglob(pattern), key=order)]


def embedded_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False).replace("<", "\\u003c")


def embedded_code(text: str) -> str:
    if re.search(r"</script|</style|<!--", text, re.IGNORECASE):
        sys.exit("assemble.py: a script or style holds a tag that would end its element")
    return text


def policy_hash(text: str) -> str:
    return "'sha256-" + base64.b64encode(hashlib.sha256(text.encode()).digest()).decode() + "'"


def fonts() -> dict[str, str]:
    folder = next(folder for folder in FONT_FOLDERS if (folder / "LiberationSerif-Regular.ttf").exists())
    return {path.name: base64.b64encode(path.read_bytes()).decode()
            for path in sorted(folder.glob("LiberationSerif-*.ttf"))}


def licences(sources: Path) -> dict[str, str]:
    paths = {"cJSON": sources / "cjson/LICENSE", "Expat": sources / "expat/expat/COPYING",
             "libcsv": sources / "libcsv/COPYING.LESSER", "libharu": sources / "libharu/README",
             "libxlsxwriter": sources / "libxlsxwriter/License.txt", "libzip": sources / "libzip/LICENSE",
             "utf8proc": sources / "utf8proc/LICENSE.md", "zlib": sources / "zlib/LICENSE"}
    return {name: path.read_text(encoding="utf-8", errors="replace") for name, path in paths.items()}


def main(engine: str, sources: str, output: str) -> None:
    script, style = embedded_code('"use strict";\n' + "\n".join(files("*.js"))), embedded_code("\n".join(files("*.css")))
    parts = {
        "POLICY": f"default-src 'none'; script-src {policy_hash(script)} 'wasm-unsafe-eval'; "
                  f"style-src {policy_hash(style)}; worker-src blob:; img-src data:; base-uri 'none'; form-action 'none'",
        "STYLE": style,
        "TEXTS": embedded_json({code: list(map(json.loads, files(f"*.{code}.json"))) for code in ("ru", "en")}),
        "LICENCES": embedded_json(licences(Path(sources))),
        "FONTS": embedded_json(fonts()),
        "ENGINE": embedded_code(Path(engine).read_text(encoding="utf-8")),
        "SCRIPT": script,
    }
    frame = (TEMPLATES / "page/index.html").read_text(encoding="utf-8")
    page = re.sub(r"@([A-Z]+)@", lambda match: parts[match[1]], frame).encode()
    if len(page) >= SIZE_LIMIT:
        sys.exit(f"assemble.py: the page has {len(page)} bytes, over the limit of {SIZE_LIMIT}")
    Path(output).write_bytes(page)


if __name__ == "__main__":
    main(*sys.argv[1:])
