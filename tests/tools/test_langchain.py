import pytest
from langchain_core.language_models import FakeListChatModel, FakeListLLM, GenericFakeChatModel
from langchain_core.messages import AIMessage
from langchain_core.tools import Tool, tool

from roadcrew import Agent, Crew, ScriptedModel, Task, TaskError
from roadcrew.errors import InputError, ModelError


@tool
def add(a: int, b: int) -> int:
    """Add two numbers."""
    return a + b


class Native(GenericFakeChatModel):
    seen: list = []  # noqa: RUF012 - a pydantic field

    def bind_tools(self, tools):
        self.seen.append(tools)
        return self

    def _generate(self, messages, *args, **kwargs):
        self.seen.append(messages)
        return super()._generate(messages, *args, **kwargs)


def kickoff(llm, *tools, **settings):
    agent = Agent(role="Adder", llm=llm, tools=tools)
    return Crew(tasks=[Task(description="Add 1 and 2.", agent=agent, **settings)]).kickoff()


def test_langchain_tools_of_each_form_are_called():
    @tool("Write file")
    def write(data):
        """Takes path|content."""
        return data.split("|")[1]

    shout = Tool(name="shout", description="Shout.", func=str.upper)
    call = ScriptedModel.calls
    model = ScriptedModel(
        call("add", a=1, b=2), call("Write_file", data="a|b"), call("shout", tool_input="hi"), "3"
    )
    kickoff(model, add, write, shout)
    assert [request.messages[-1].content for request in model.requests[1:]] == ["3", "b", "HI"]


def test_a_chat_model_calls_tools_natively_and_gets_its_own_fields_back():
    usage = {"input_tokens": 7, "output_tokens": 2, "total_tokens": 9}
    calling = AIMessage(
        "",
        tool_calls=[{"name": "add", "args": {"a": 1, "b": 2}, "id": "c1"}],
        additional_kwargs={"signature": "abc"},
        usage_metadata=usage,
    )
    model = Native(messages=iter([calling, AIMessage("It is 3.", usage_metadata=usage)]))
    result = kickoff(model, add)
    assert (result.raw, result.token_usage.prompt_tokens) == ("It is 3.", 14)
    assert model.seen[0][0]["function"]["name"] == "add"
    *_, asked, answered = model.seen[-1]
    assert asked.additional_kwargs == {"signature": "abc"}
    assert (answered.content, answered.tool_call_id) == ("3", "c1")


@pytest.mark.parametrize("kind", [FakeListChatModel, FakeListLLM])
def test_a_model_without_native_tools_uses_react(kind):
    steps = []
    model = kind(responses=['Action: add\nAction Input: {"a": 1, "b": 2}', "Final Answer: It is 3."])
    agent = Agent(role="Adder", llm=model, tools=[add], step_callback=steps.append)
    assert Crew(tasks=[Task(description="Add.", agent=agent)]).kickoff().raw == "It is 3."
    assert steps[0].result == "3"


def test_an_image_reaches_a_chat_model_and_a_text_model_refuses_it():
    model = Native(messages=iter([AIMessage("A lake.")]))
    kickoff(model, images=[b"\x89PNG"])
    assert model.seen[-1][-1].content[0]["image_url"]["url"] == "data:image/png;base64,iVBORw=="
    with pytest.raises(ModelError, match="cannot see images"):
        kickoff(FakeListLLM(responses=["A guess."]), images=[b"\x89PNG"])


def test_a_cut_off_reply_is_not_an_answer():
    model = Native(messages=iter([AIMessage("It is", response_metadata={"finish_reason": "length"})]))
    with pytest.raises(TaskError, match="cut off"):
        kickoff(model, max_retries=0)


def test_a_failing_model_is_a_model_error():
    def refuse():
        raise OSError("no route")
        yield

    with pytest.raises(ModelError, match="no route"):
        kickoff(Native(messages=refuse()))


def test_an_object_that_is_no_tool_is_named():
    with pytest.raises(InputError, match="42 is not a tool"):
        Agent(role="A", tools=[42])
