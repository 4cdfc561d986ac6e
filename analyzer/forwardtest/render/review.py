"""A question for a reviewing model."""

import json

from forwardtest.reading.review.questions import Question, answer_schema
from forwardtest.render.templates import fill
from forwardtest.sources.data import load_data


def render_question(question: Question) -> str:
    """Every line of the user's text starts with its number, so none of it can pass for a part of the question."""
    schema = json.dumps(answer_schema(list(question.scenarios)), separators=(",", ":"))
    return fill("review-question.txt.j2", question=question, schema=schema, vocabulary=load_data("rules/review.yaml"))
