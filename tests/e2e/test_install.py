"""make install, into a scratch folder."""
import os
import subprocess
import unittest
from pathlib import Path

from harness import ENVIRONMENT, PROGRAM, ROOT, ProgramTest


@unittest.skipUnless(Path(PROGRAM) == ROOT / "out/bin/gamexam", "only the ordinary build is installed")
class InstallTest(ProgramTest):
    def make(self, target):
        environment = {name: value for name, value in ENVIRONMENT.items() if not name.startswith(("MAKE", "MFLAGS"))}
        done = subprocess.run(["make", "-C", ROOT, target, "PREFIX=/opt/sample", f"DESTDIR={self.folder}/root"],
                              capture_output=True, text=True, env=environment)
        self.assertEqual(done.returncode, 0, done.stderr)

    def test_the_installed_program_works_and_goes_away_whole(self):
        self.make("install")
        prefix = self.folder / "root/opt/sample"
        script = """
            gamexam generate mixed -o exam >/dev/null
            gamexam check exam exam/teacher/variants/01.key.json >/dev/null
            source root/opt/sample/share/bash-completion/completions/gamexam
            offer() {
                COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
                _gamexam gamexam "${@: -1}" "${@: -2:1}"
                echo "${COMPREPLY[*]}"
            }
            offer gamexam ge; offer gamexam generate --ro; offer gamexam generate mix; offer gamexam solve --key f
        """
        done = subprocess.run(["bash", "-e", "-c", script], cwd=self.folder, capture_output=True, text=True,
                              env={**ENVIRONMENT, "PATH": f"{prefix}/bin:{os.environ['PATH']}"})
        self.assertEqual(done.stdout.split(), ["generate", "--roster", "mixed", "full"], done.stderr)
        self.assertIn(r"\-\-roster FILE", (prefix / "share/man/man1/gamexam.1").read_text(encoding="utf-8"))
        self.assertIn("список класса", (prefix / "share/man/ru/man1/gamexam.1").read_text(encoding="utf-8"))

        self.make("uninstall")
        self.assertEqual([path for path in prefix.rglob("*") if path.is_file()], [])
