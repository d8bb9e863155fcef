"""Runs the built program as a user would, in a scratch folder."""
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = os.environ.get("GAMEXAM", str(ROOT / "out/bin/gamexam"))
ENVIRONMENT = {**os.environ, "LC_ALL": "C.UTF-8", "LANGUAGE": ""}


def run(*arguments, cwd=None, env=None, **options):
    return subprocess.run([PROGRAM, *map(str, arguments)], cwd=cwd, env={**ENVIRONMENT, **(env or {})},
                          capture_output=True, text=True, timeout=600, **options)


class ProgramTest(unittest.TestCase):
    """Each test has its own `folder`, which is also where the program runs."""

    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def gamexam(self, *arguments, status=0, **options):
        done = run(*arguments, cwd=self.folder, **options)
        self.assertEqual(done.returncode, status, done.stderr)
        self.assertNotIn("⟦", done.stdout + done.stderr, "a text is missing from templates/")
        return done

    def gamexam_json(self, *arguments, **options):
        return json.loads(self.gamexam(*arguments, "--json", **options).stdout)

    def write(self, name, contents):
        """Writes bytes or text as they are, and anything else as JSON."""
        if not isinstance(contents, (bytes, str)):
            contents = json.dumps(contents, ensure_ascii=False)
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(contents if isinstance(contents, bytes) else contents.encode())
        return path

    def read_json(self, name):
        return json.loads((self.folder / name).read_text(encoding="utf-8"))
