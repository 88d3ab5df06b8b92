"""Keeping a prompt inside the model's context: cutting what is too long, and summarising what is old."""

import asyncio
from collections.abc import Sequence

from roadcrew.crew.calls import ask
from roadcrew.crew.loop.reading import read_step
from roadcrew.crew.prompts import paragraphs, say
from roadcrew.crew.scope import Scope
from roadcrew.models import Message, Model, Request
from roadcrew.models.protocol import estimate_tokens

LONGEST_SUMMARY = 1000
NOTICE_TOKENS = 20


def clip(text: str, tokens: int) -> str:
    """Keep the start and the end, and say how much is missing between them."""
    if estimate_tokens(text) <= tokens:
        return text
    raw, room = text.encode(errors="replace"), max(4, (tokens - NOTICE_TOKENS) * 3)
    head, tail = raw[: room * 3 // 4].decode(errors="ignore"), raw[-(room // 4) :].decode(errors="ignore")
    return head + say("clipped", count=len(text) - len(head) - len(tail)) + tail


async def summarise(scope: Scope, model: Model, earlier: str, texts: Sequence[str], tokens: int) -> str:
    """Fold `texts` into the summary so far, in as few calls as the context allows."""
    tokens = min(tokens, LONGEST_SUMMARY)
    room = model.context_window * 9 // 10 - 2 * tokens
    batches: list[list[str]] = [[]]
    for text in (clip(text, room) for text in texts):
        if batches[-1] and sum(map(estimate_tokens, [*batches[-1], text])) > room:
            batches.append([])
        batches[-1].append(text)
    scope.emit("note", f"Summarising {len(texts)} earlier results to stay inside the model's context.")
    inside = scope.child("summary", is_quiet=True)
    for batch in batches:
        prompt = say("summarise.ask", text=paragraphs(earlier, *batch), words=tokens // 3)
        messages = (Message("system", say("summarise.role")), Message("user", prompt))
        reply = await ask(inside, model, Request(messages, max_tokens=tokens))
        summary = read_step(reply, has_tools=False).text
        earlier = clip(summary or paragraphs(earlier, *batch), tokens)
    return earlier


class RunningSummary:
    """Earlier tasks' outputs, for a later task. What was summarised once is not summarised again."""

    def __init__(self) -> None:
        self._folded: list[tuple[Sequence[str], str]] = []
        self._lock = asyncio.Lock()

    async def fit(self, texts: Sequence[str], tokens: int, scope: Scope, model: Model) -> str:
        if sum(map(estimate_tokens, texts)) <= tokens:
            return paragraphs(*texts)
        summary_tokens = min(tokens // 4, LONGEST_SUMMARY)
        async with self._lock:
            known = (pair for pair in reversed(self._folded) if list(texts[: len(pair[0])]) == pair[0])
            covered, summary = next(known, ([], ""))
            recent = list(texts[len(covered) :])
            if len(recent) > 1 and sum(map(estimate_tokens, [summary, *recent])) > tokens:
                kept = 1
                while sum(map(estimate_tokens, recent[-kept - 1 :])) <= tokens // 3:
                    kept += 1
                summary = await summarise(scope, model, summary, recent[:-kept], summary_tokens)
                self._folded.append((list(texts[:-kept]), summary))
                recent = recent[-kept:]
        lead = summary and say("summary", summary=summary)
        return paragraphs(lead, clip(paragraphs(*recent), tokens - estimate_tokens(lead)))
