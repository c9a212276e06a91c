"""Find the known mistakes that account for everything a function returned or raised."""

from collections.abc import Iterator
from functools import partial
from itertools import combinations, permutations, product
from operator import itemgetter
from typing import Any

from cs229lib.exercises.exercise import Exercise, Form, Function, Mistake
from cs229lib.exercises.results import matches
from cs229lib.exercises.running import Run, run

MOST_AT_ONCE = 3


def diagnose(exercise: Exercise, runs: list[Run]) -> tuple[Mistake, ...]:
    """The fewest mistakes that give these results on every input; none if there are none."""
    for mistakes, form in suspects([*exercise.mistakes, *return_mistakes(exercise)]):
        imitation = partial(imitate, exercise.formula, **form)
        if all(matches(each.result, run(imitation, each.case).result) for each in runs):
            return mistakes
    return ()


def suspects(known: list[Mistake]) -> Iterator[tuple[tuple[Mistake, ...], Form]]:
    """Each form of each mistake, then every mix of forms that replace different steps."""
    for count in range(1, MOST_AT_ONCE + 1):
        for mistakes in combinations(known, count):
            for forms in product(*(mistake.forms for mistake in mistakes)):
                mix = {step: wrong for form in forms for step, wrong in form.items()}
                if len(mix) == sum(map(len, forms)):
                    yield mistakes, mix


def imitate(
    formula: Function, *arguments: Any, returns: Function = lambda answer: answer, **steps: Any
) -> Any:
    """Work the formula with some steps replaced. Returning the answer is a step too."""
    return returns(formula(*arguments, **steps))


def return_mistakes(exercise: Exercise) -> Iterator[Mistake]:
    """The mistakes in handing back an answer, which any exercise allows."""
    wanted = ", ".join(exercise.outputs)
    yield Mistake(
        "no_return",
        f"The function gives back None. It has to end by returning {wanted}: computing or "
        "printing a value does not hand it to the caller.",
        [{"returns": lambda answer: None}],
    )
    positions = range(len(exercise.outputs))
    if len(positions) > 1:
        yield Mistake(
            "wrong_order",
            f"The values come back in the wrong order. The caller unpacks them as {wanted}.",
            [{"returns": itemgetter(*order)} for order in list(permutations(positions))[1:]],
        )
        yield Mistake(
            "missing_output",
            f"Only part of the answer comes back. The caller needs all of {wanted}.",
            [{"returns": itemgetter(*positions[:count])} for count in positions[1:]],
        )
