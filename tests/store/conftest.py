from tests.store.restoring import old_url, release
from tests.support.databases import database, database_url, postgres_server

__all__ = ["database", "database_url", "old_url", "postgres_server", "release"]
