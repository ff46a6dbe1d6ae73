"""An agent for any OpenAI-compatible endpoint: the prompt, a loop of tool calls, the answer."""

import asyncio
import json
import os

import openai

from pytest_acadeval import ProviderOutage, ToolError

MODEL = os.environ["OPENAI_MODEL"]
# After these the model has said nothing, so they must not count as its wrong answers.
NO_ANSWER = (
    openai.APIConnectionError,
    openai.RateLimitError,
    openai.InternalServerError,
    openai.AuthenticationError,
    openai.PermissionDeniedError,
    openai.NotFoundError,
)

# It reads OPENAI_BASE_URL and OPENAI_API_KEY. All solves share one event loop, so one will do.
client = openai.AsyncOpenAI()


def describe(tool):
    function = {"name": tool.name, "description": tool.description, "parameters": tool.input_schema}
    return {"type": "function", "function": function}


async def ask(task, messages):
    tools = [describe(tool) for tool in task.tools.values()]
    options = {"tools": tools} if tools else {}
    try:
        reply = await client.chat.completions.create(model=MODEL, messages=messages, **options)
    except NO_ANSWER as error:
        raise ProviderOutage(str(error)) from error
    if reply.usage:
        task.report_usage(tokens=reply.usage.total_tokens, model=reply.model)
    if not reply.choices:
        raise ProviderOutage("the endpoint's reply has no choices")
    return reply.choices[0].message


async def use_tool(task, function):
    """What the model is told. A failed call is part of the task, so the model hears of it."""
    try:
        args = dict(json.loads(function.arguments or "{}"))
    except (ValueError, TypeError):
        return {"error": {"kind": "bad_arguments", "message": "send one JSON object"}}
    try:
        # Unlike task.tools[name], host.call also records a call of a tool that the model made up.
        # It blocks, and must not hold up the other solves on the event loop.
        return await asyncio.to_thread(task.host.call, function.name, args)
    except ToolError as error:
        return {"error": {"kind": error.kind, "message": str(error)}}


async def solve(task):
    """The budgets of time, tool calls and tokens end a loop that the model does not."""
    messages = [{"role": "user", "content": task.prompt}]
    while (message := await ask(task, messages)).tool_calls:
        messages.append(message.to_dict(exclude_none=True))
        for call in message.tool_calls:
            result = json.dumps(await use_tool(task, call.function), ensure_ascii=False)
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result})
    return message.content
