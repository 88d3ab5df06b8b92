"""The schema. Each module of this package declares the tables of one area on `metadata`."""

import importlib
import pkgutil

from sqlalchemy import MetaData

# Named constraints are what lets a migration alter them on SQLite.
metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_N_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)


def whole_schema() -> MetaData:
    """`metadata`, with the tables of every area on it."""
    for module in pkgutil.iter_modules(__path__):
        importlib.import_module(f"{__name__}.{module.name}")
    return metadata
