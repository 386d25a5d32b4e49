"""Private: SQLite and PostgreSQL behind one interface that holds opaque bytes."""
