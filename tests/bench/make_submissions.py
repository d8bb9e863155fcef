#!/usr/bin/env python3
"""Usage: make_submissions.py EXAM_FOLDER COUNT OUTPUT

Writes COUNT submissions by different students, the same on every run: one per line if OUTPUT ends with .jsonl, else
a JSON list. Of the answers about 60% are right, 33% wrong and 7% left out, and a quarter are typed as text.
"""
import json
import random
import sys
from pathlib import Path

SURNAMES = ["Образцова", "Примеров", "Тестова", "Пробников", "Шаблонова", "Черновиков"]
FIRST_NAMES = ["Анна", "Борис", "Вера", "Глеб", "Дарья", "Фёдор"]


def slip(rng, number):
    """Mostly a near miss, sometimes a guess."""
    return number + rng.choice([-3, -2, -1, 1, 2, 3]) if rng.random() < 0.8 else rng.randint(1, 2 * abs(number) + 9)


def spoil(rng, key):
    if isinstance(key, int):
        return slip(rng, key)
    if rng.random() < 0.2:
        return key[::-1]
    spoilt = rng.randrange(len(key))
    return [slip(rng, number) if i == spoilt or rng.random() < 0.3 else number for i, number in enumerate(key)]


def is_numeric(key):
    return all(isinstance(number, int) for number in (key if isinstance(key, list) else [key]))


def answer(rng, key):
    if not is_numeric(key):
        return key
    value = spoil(rng, key) if rng.random() < 0.35 else key
    if rng.random() < 0.25:
        return " ".join(map(str, value)) if isinstance(value, list) else str(value)
    return value


def submission(rng, number, key):
    answers = {question: answer(rng, right) for question, right in key["answers"].items() if rng.random() >= 0.07}
    return {"student": f"{rng.choice(SURNAMES)} {rng.choice(FIRST_NAMES)} {number}", "variant": key["variant"],
            "answers": answers}


def main(folder, count, output):
    rng = random.Random(1)
    paths = sorted(Path(folder, "teacher", "variants").glob("*.key.json"))
    keys = [json.loads(path.read_text(encoding="utf-8")) for path in paths]
    lines = [json.dumps(submission(rng, number + 1, rng.choice(keys)), ensure_ascii=False)
             for number in range(int(count))]
    text = "\n".join(lines) if output.endswith(".jsonl") else "[\n" + ",\n".join(lines) + "\n]"
    Path(output).write_text(text + "\n", encoding="utf-8")


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) == 4 else __doc__)
