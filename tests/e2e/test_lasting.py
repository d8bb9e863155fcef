"""What users stored with a released version keeps working. The files in tests/lasting are never made again."""
import json
import shutil

from harness import ROOT, ProgramTest

RELEASES = sorted((ROOT / "tests/lasting").iterdir())


def read(path):
    return json.loads(path.read_text(encoding="utf-8"))


class LastingTest(ProgramTest):
    def test_stored_exams_grade_as_they_did(self):
        self.assertTrue(RELEASES)
        for release in RELEASES:
            book = self.gamexam_json("grade", release / "exam", release / "answers")
            marks = {result["student"]: {name: [mark["verdict"], round(mark["points"], 6)]
                                         for name, mark in result["questions"].items()} for result in book["results"]}
            self.assertEqual(marks, read(release / "marks.json"))
            self.assertEqual([seat["student"] for seat in book["absent"]], ["Шаблонова Дарья"])

    def test_stored_exams_take_a_late_student(self):
        for release in RELEASES:
            exam = shutil.copytree(release / "exam", self.folder / release.name)
            record = read(exam / "teacher/exam.json")
            source = self.write("source.json", record["source"])
            self.gamexam("generate", source, "-n", record["variants"] + 1, "-o", exam)
            for stored in (release / "exam/teacher/variants").glob("[0-9][0-9].json"):
                self.assertEqual(read(exam / "teacher/variants" / stored.name), read(stored))
            self.assertEqual(read(exam / "teacher/exam.json")["roster"], record["roster"])
