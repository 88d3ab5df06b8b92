"""Long-term memory of one crew for one user, searched by words and, given an embedder, by meaning."""

import math
import time
from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from sqlalchemy import func, select

from roadcrew.crew.scope import digest
from roadcrew.crew.terms import LEAST_SIMILARITY, fused, search_terms
from roadcrew.errors import ConflictError
from roadcrew.models.blocking import in_thread
from roadcrew.models.embeddings import Embedder, resolve_embedder
from roadcrew.store import Database
from roadcrew.store.tables.memories import memories, memory_terms

if TYPE_CHECKING:
    from roadcrew.models.embeddings import Vectors

LONGEST_MEMORY = 20_000
LONGEST_TERM = 64
MOST_QUERY_TERMS = 500
# The customary constants of BM25.
SATURATION, LENGTH_WEIGHT = 1.2, 0.75


class Memory:
    def __init__(
        self, database: Database, crew: str, user: str = "", embedder: Embedder | str | None = None
    ) -> None:
        self._database, self._scope = database, digest([crew, user])
        self._embedder = resolve_embedder(embedder) if embedder else None

    async def add(self, text: str) -> None:
        """Keep the first 20,000 characters of `text`, once."""
        await in_thread(lambda: self._insert(text[:LONGEST_MEMORY].replace("\0", "")))

    async def search(self, query: str, limit: int = 3) -> list[str]:
        rankings = [await in_thread(lambda: self._rank_by_words(query))]
        if self._embedder:
            rankings.append(await self._rank_by_meaning(query, self._embedder))
        best = fused(rankings)[:limit]
        return await in_thread(lambda: self._texts(best))

    def forget(self) -> None:
        with self._database.transaction() as connection:
            connection.execute(memories.delete().where(memories.c.scope == self._scope))

    def _insert(self, text: str) -> None:
        memory_id, terms = digest([self._scope, text]), Counter(_terms(text))
        row = {"id": memory_id, "text": text, "length": terms.total(), "embedder": "", "at": time.time()}
        postings = [{"term": term, "occurrences": count} for term, count in terms.items()]
        with suppress(ConflictError), self._database.transaction() as connection:
            connection.execute(memories.insert().values(scope=self._scope, **row))
            if postings:
                connection.execute(
                    memory_terms.insert().values(scope=self._scope, memory_id=memory_id), postings
                )

    def _rank_by_words(self, query: str) -> list[str]:
        terms = list(dict.fromkeys(_terms(query)))[:MOST_QUERY_TERMS]
        sizes = select(func.count(), func.avg(memories.c.length)).where(memories.c.scope == self._scope)
        matches = (
            select(memories.c.id, memory_terms.c.term, memory_terms.c.occurrences, memories.c.length)
            .join_from(memory_terms, memories)
            .where(memory_terms.c.scope == self._scope, memory_terms.c.term.in_(terms))
            .order_by(memories.c.at.desc())
        )
        with self._database.reading() as connection:
            postings = connection.execute(matches).all()
            total, usual_length = connection.execute(sizes).one()
        holders = Counter(posting.term for posting in postings)
        scores: defaultdict[str, float] = defaultdict(float)
        for memory_id, term, count, length in postings:
            rarity = math.log(1 + (total - holders[term] + 0.5) / (holders[term] + 0.5))
            damping = SATURATION * (1 - LENGTH_WEIGHT + LENGTH_WEIGHT * length / float(usual_length))
            scores[memory_id] += rarity * count / (count + damping)
        return sorted(scores, key=lambda memory_id: -scores[memory_id])

    async def _rank_by_meaning(self, query: str, embedder: Embedder) -> list[str]:
        """Memories are embedded when first searched, so an embedder can be added or changed at any time."""
        import numpy as np

        stale = await in_thread(lambda: self._not_embedded_by(embedder.name))
        if stale:
            fresh = await embedder.embed(list(stale.values()))
            await in_thread(lambda: self._store_vectors(list(stale), fresh, embedder.name))
        stored = await in_thread(lambda: self._vectors(embedder.name))
        if not stored:
            return []
        matrix = np.frombuffer(b"".join(stored.values()), "<f4").reshape(len(stored), -1)
        similarity = dict(zip(stored, (matrix @ (await embedder.embed([query]))[0]).tolist(), strict=True))
        near = [memory_id for memory_id in stored if similarity[memory_id] >= LEAST_SIMILARITY]
        return sorted(near, key=lambda memory_id: -similarity[memory_id])

    def _not_embedded_by(self, embedder: str) -> dict[str, str]:
        query = select(memories.c.id, memories.c.text).where(memories.c.embedder != embedder)
        with self._database.reading() as connection:
            return dict(connection.execute(query.where(memories.c.scope == self._scope)).all())

    def _store_vectors(self, ids: Sequence[str], vectors: "Vectors", embedder: str) -> None:
        with self._database.transaction() as connection:
            for memory_id, vector in zip(ids, vectors, strict=True):
                update = memories.update().where(memories.c.id == memory_id)
                connection.execute(update.values(embedder=embedder, vector=vector.astype("<f4").tobytes()))

    def _vectors(self, embedder: str) -> dict[str, bytes]:
        query = select(memories.c.id, memories.c.vector).where(memories.c.embedder == embedder)
        with self._database.reading() as connection:
            return dict(connection.execute(query.where(memories.c.scope == self._scope)).all())

    def _texts(self, ids: Sequence[str]) -> list[str]:
        with self._database.reading() as connection:
            found = dict(
                connection.execute(select(memories.c.id, memories.c.text).where(memories.c.id.in_(ids))).all()
            )
        return [found[memory_id] for memory_id in ids if memory_id in found]


def _terms(text: str) -> list[str]:
    return [term[:LONGEST_TERM] for term in search_terms(text)]
