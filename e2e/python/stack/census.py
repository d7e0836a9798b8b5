"""Serve the primary key of every row in a service's databases, at /_testenv/rows."""

import json
import sqlite3
from collections.abc import Callable, Iterable
from contextlib import closing
from functools import cache
from pathlib import Path
from typing import Any

Application = Callable[[dict[str, Any], Any], Iterable[bytes]]

# What the services keep for themselves, whatever resources there are.
BOOKKEEPING = {
    "alembic_version",
    "network_subnet_lock",
    "quotausages",
    "reservations",
    "resourcedeltas",
    "revocation_event",
}


def with_census(application: Application, folder: Path) -> Application:
    def serve(environ: dict[str, Any], start_response: Any) -> Iterable[bytes]:
        if environ["PATH_INFO"] != "/_testenv/rows":
            return application(environ, start_response)
        body = json.dumps([row for file in folder.glob("*.db") for row in rows(file)]).encode()
        start_response("200 OK", [("content-length", str(len(body)))])
        return [body]

    return serve


def rows(file: Path) -> list[str]:
    database, queries = opened(file)
    return [f"{table} {key}" for table, query in queries for key in database.execute(query).fetchall()]


@cache
def opened(file: Path) -> tuple[sqlite3.Connection, list[tuple[str, str]]]:
    database = sqlite3.connect(file, timeout=30, check_same_thread=False)
    tables = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
    return database, [(table, query_of(database, table)) for [table] in tables if table not in BOOKKEEPING]


def query_of(database: sqlite3.Connection, table: str) -> str:
    with closing(database.execute("SELECT name, pk FROM pragma_table_info(?)", [table])) as cursor:
        columns = dict(cursor)
    key = ", ".join(f'"{name}"' for name, is_key in columns.items() if is_key) or "rowid"
    # Nova only marks a row as deleted.
    return f'SELECT {key} FROM "{table}"' + (" WHERE NOT deleted" if "deleted" in columns else "")
