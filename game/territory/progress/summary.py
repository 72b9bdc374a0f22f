"""The figures on the home page's card."""

import json
from collections.abc import Mapping

from game.core.progress_summary import ProgressFigures, ReadProgress
from game.territory.content import lessons
from game.territory.content.lessons import LESSONS
from game.territory.progress import PROGRESS
from game.territory.progress.course import COURSE
from game.territory.puzzles.catalogue import FILE
from game.territory.rules.model import Level


def _achieved(read: ReadProgress) -> dict[str, int]:
    course = read(COURSE)
    return {
        "lessons": sum(all(task.id in course.positions for task in lessons.tasks(id)) for id in LESSONS),
        "puzzles": sum(map(course.solved, course.puzzles)),
        "opponents": len(read(PROGRESS).beaten),
    }


def _totals(content: Mapping[str, bytes]) -> dict[str, int]:
    return {"lessons": len(LESSONS), "puzzles": len(json.loads(content[FILE])), "opponents": len(Level)}


FIGURES = ProgressFigures(_achieved, _totals)
