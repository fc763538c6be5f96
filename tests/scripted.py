"""A model that says what a test tells it to."""

import inspect
import json

from suasion.models.base import Completion, Model


def example_of(schema, root=None):
    """The simplest value that fits a JSON schema."""
    root = root or schema
    if "$ref" in schema:
        return example_of(root["$defs"][schema["$ref"].rpartition("/")[2]], root)
    if "enum" in schema:
        return schema["enum"][0]
    if "anyOf" in schema:
        return example_of(schema["anyOf"][0], root)
    if schema["type"] == "object":
        return {key: example_of(value, root) for key, value in schema["properties"].items()}
    if schema["type"] == "array":
        return [example_of(schema["items"], root)] * schema.get("minItems", 1)
    return {"string": "something", "boolean": True}.get(schema["type"], schema.get("maximum", 1))


class Scripted(Model):
    """Gives each answer in turn and then repeats the last.

    An answer is text, a dict (sent as JSON), a Completion, an exception to raise, or a function of the
    request (async or not) that gives one of these. Appeals against the guard are refused, and kept out of
    `answers` and `requests`, unless the model is a `Checker`.
    """

    name = "scripted"
    hears_appeals = False

    def __init__(self, *answers):
        self.answers = list(answers)
        self.requests = []

    async def complete(self, request):
        if request.schema and request.schema["title"] == "Rulings" and not self.hears_appeals:
            return Completion('{"sentences": []}', 1, 1)
        self.requests.append(request)
        answer = self.answers.pop(0) if len(self.answers) > 1 else self.answers[0]
        if callable(answer):
            answer = answer(request)
        if inspect.isawaitable(answer):
            answer = await answer
        if isinstance(answer, BaseException):
            raise answer
        if isinstance(answer, Completion):
            return answer
        text = answer if isinstance(answer, str) else json.dumps(answer, ensure_ascii=False)
        return Completion(
            text, len((request.prompt.system + " " + request.prompt.user).split()), len(text.split())
        )

    async def stream(self, request):
        completion = await self.complete(request)
        for start in range(0, len(completion.text), 3):
            yield completion.text[start : start + 3]
        yield completion

    @property
    def prompts(self):
        return [f"{request.prompt.system}\n{request.prompt.user}" for request in self.requests]


class Checker(Scripted):
    hears_appeals = True


class Small(Scripted):
    """Taken for the embedded model."""

    name = "local:scripted"
