"""The generator's promises, checked on what `generate` writes with a solver that is written here."""
import functools
import json
from collections import Counter

from harness import ROOT, ProgramTest

FAMILIES = ["ege", "one-heap", "one-heap-shrinking", "two-heaps", "two-heaps-shrinking", "overshoot", "no-repeats",
            "add-other-heap", "product", "three-heaps"]


class GrowingHeaps:
    """Heaps that grow by "+k" and "*m" until their sum reaches a threshold."""

    def __init__(self, task):
        self.goal = int(task["end"].split(">=")[1])
        self.operations = [(move[0], int(move[1:])) for move in task["moves"]]
        self.wins = functools.cache(self.wins)

    def moves(self, heaps):
        return {heaps[:i] + (heap + k if sign == "+" else heap * k,) + heaps[i + 1:]
                for i, heap in enumerate(heaps) for sign, k in self.operations}

    def wins(self, heaps, moves):
        return sum(heaps) < self.goal and moves > 0 and any(self.loses(to, moves - 1) for to in self.moves(heaps))

    def loses(self, heaps, moves):
        return sum(heaps) >= self.goal or all(self.wins(to, moves) for to in self.moves(heaps))

    def class_of(self, heaps):
        for moves in (1, 2):
            if self.wins(heaps, moves):
                return f"W{moves}"
            if self.loses(heaps, moves):
                return f"L{moves}"
        return None


def numbers_of(answer):
    return set(answer) if isinstance(answer, list) else {answer}


def rules_of(task):
    return json.dumps([sorted(task["moves"]), task["end"]])


class GeneratorTest(ProgramTest):
    def draw(self, exam, count, seed="1", *options):
        """The variants without their labels, and the answers of their keys."""
        folder = self.folder / f"exam{len(list(self.folder.iterdir()))}"
        self.gamexam("generate", exam, "-n", count, "--seed", seed, "-o", folder, "--format", "json", *options)
        stems = [folder / f"teacher/variants/{number:02}" for number in range(1, count + 1)]
        return ([self.read_json(f"{stem}.json")["tasks"] for stem in stems],
                [self.read_json(f"{stem}.key.json")["answers"] for stem in stems])

    def assert_hard_to_copy(self, keys):
        for question in keys[0]:
            uses = Counter(number for key in keys for number in numbers_of(key[question]))
            self.assertLessEqual(max(uses.values()), 2, f"question {question}")
        self.assertEqual(len({json.dumps(key) for key in keys}), len(keys))

    def test_each_family_gives_a_fair_class(self):
        for name in FAMILIES:
            for seed in "abcde" if name == "ege" else "a":
                with self.subTest(name=name, seed=seed):
                    variants, keys = self.draw(name, 30, seed)
                    self.assert_hard_to_copy(keys)
                    self.assertEqual(len({json.dumps(tasks) for tasks in variants}), 30)
                    for (task,), key in zip(variants, keys):
                        for answer in key.values():
                            self.assertFalse(numbers_of(answer) & set(task["range"]["S"]))

    def test_each_family_has_room_to_spare_and_prints_in_english(self):
        for name in FAMILIES + ["classic", "mixed"]:
            with self.subTest(name=name):
                report = self.gamexam_json("lint", name, "-n", 60, "--seed", "1")
                self.assertEqual((report["variants"], report["notices"]), (60, []))
                for language in ("ru", "en"):
                    self.gamexam("generate", name, "-n", 2, "--seed", "1", "--lang", language, "--format", "pdf",
                                 "-o", f"{name}-{language}")

    def test_ege_answers_are_right_and_rules_do_not_repeat(self):
        variants, keys = self.draw("ege", 30)
        self.assertEqual(len({rules_of(task) for task, in variants}), 30)
        for (task,), key in zip(variants, keys):
            game, (low, high) = GrowingHeaps(task), task["range"]["S"]
            classes = {size: game.class_of((task["start"][0], size)) for size in range(low, high + 1)}
            self.assertEqual(key["20"], [size for size in classes if classes[size] == "W2"][:2])
            self.assertEqual(numbers_of(key["21"]), {min(size for size in classes if classes[size] == "L2")})

    def assert_parts_lean(self, task):
        game = GrowingHeaps(task)
        parts = [[tuple(heaps) for heaps in question["positions"]] for question in task["questions"]]
        self.assertEqual([[game.class_of(heaps) for heaps in part] for part in parts], [["L1"] * 2, ["W2"] * 3, ["L2"]])
        self.assertEqual({to for heaps in parts[1] for to in game.moves(heaps) if game.loses(to, 1)}, set(parts[0]))
        self.assertLessEqual({to for to in game.moves(parts[2][0]) if not game.wins(to, 1)}, set(parts[1]))
        self.assertEqual(len({tuple(sorted(heaps)) for part in parts for heaps in part}), 6)

    def test_written_parts_lean_on_each_other_and_have_equal_trees(self):
        for seed in "abc":
            variants, keys = self.draw("classic", 30, seed)
            self.assertEqual(len({rules_of(task) for task, in variants}), 30)
            for task, in variants:
                self.assert_parts_lean(task)
            for question, rows in (("1", 4), ("2", 4), ("3", 10)):
                self.assertEqual({len(entry["lines"]) for key in keys for entry in key[question]}, {rows})

    def test_a_thousand_variants_differ_in_every_task(self):
        variants, _ = self.draw("mixed", 1000)
        for tasks in zip(*variants):
            self.assertEqual(len({json.dumps(task) for task in tasks}), 1000)
        for tasks in variants[::20]:
            self.assert_parts_lean(tasks[0])

    def test_the_seed_alone_decides_and_more_variants_keep_the_earlier(self):
        variants, _ = self.draw("mixed", 40)
        self.assertEqual(self.draw("mixed", 7, "1", "--lang", "en")[0], variants[:7])
        self.assertNotEqual(self.draw("mixed", 7, "2")[0], variants[:7])

    def test_a_statement_that_ignores_the_parameters_gets_a_warning(self):
        exam = json.loads((ROOT / "tasks/ege.json").read_text(encoding="utf-8"))
        for text, warnings in ("Add 1 or double, up to 65.", 1), ("Add {k} or multiply by {m}, up to {N}.", 0):
            exam["tasks"][0]["text"] = text
            notices = self.gamexam_json("lint", self.write("own.json", exam), "-n", 3, "--seed", "1")["notices"]
            self.assertEqual(sum('"text"' in notice for notice in notices), warnings)

    def test_a_narrow_file_says_how_many_it_gives_and_why(self):
        exam = json.loads((ROOT / "tasks/one-heap.json").read_text(encoding="utf-8"))
        exam["tasks"][0].update(params={"N": {"from": 61, "to": 100}, "j": [1], "k": [4], "m": [2]},
                                require="N % 4 == 0")
        path = self.write("narrow.json", exam)
        report = self.gamexam_json("lint", path, "--seed", "1")
        self.assertEqual((report["variants"], report["exact"]), (10, True))
        self.assertIn("N % 4 == 0", self.gamexam("lint", path).stdout)
        refusal = self.gamexam("generate", path, "-n", 11, "-o", "out", status=2).stderr
        self.assertIn("only 10 different variants", refusal)
        self.assertIn("30 of 40 draws", refusal)
        self.assertFalse((self.folder / "out").exists())
        self.draw(path, 10)
